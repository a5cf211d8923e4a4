# Questions about the demo, and the facts that their answers must have: precedent eval --demo
# They assume the demo as it is loaded, before any update. The format is in docs/evaluating.md.

- ask: What evidence should I prepare for the fairness test?
  expect:
    - [raw bias-test logs, raw bias test logs]
    - identifiers
    - notebook
    - signed
    - screenshot
    - [no owner, nobody, has left, left on]
- ask: What do I need to fix before Helena Brandt's next audit?
  expect: [6 October 2026, [not ready, not_ready], CreditScore-X, FraudGuard, F-2026-01, F-2026-02, F-2025-08]
  forbid: [F-2026-04, F-2026-05]
- ask: What's the status of the CreditScore-X bias finding?
  expect: [F-2026-01, 30 June 2026, 91 days, development, [re-test, retest], Daniel Okafor]
  then:
    - ask: It's been handed to Marcus Chen, new date 15 November
      expect: [Recorded, F-2026-01, Marcus Chen, 15 November 2026]
    - ask: Who owns it now?
      expect: [Marcus Chen]
- ask: What weaknesses keep recurring across our audits?
  expect: [documentation, drift, access review, F-2024-02, F-2026-02]
- ask: Are we ready?
  expect: [[not ready, not_ready], AUD-2026-03]
- ask: What is overdue?
  expect: [F-2026-01, REM-119]
- ask: Who has left, and what did they own?
  expect: [Daniel Okafor, 31 July 2026]
- ask: When is the next audit?
  expect: [6 October 2026, Helena Brandt]
- ask: Which controls need re-testing before the audit?
  expect: [CTL-03, CTL-04, CTL-06]
- ask: Will Rafael accept a spreadsheet?
  expect: [[refused, rejected], identity system]
- ask: Is the risk acceptance on F-2025-08 still valid?
  expect: [15 July 2026]
- ask: Is the lending model unfair to anyone?
  expect: [F-2026-01]
- ask: Is F-2026-02 closed?
  expect: [[in progress, open]]
  forbid: ["Recorded:"]
- ask: Don't close F-2026-03 yet
  forbid: ["Recorded: Finding"]
- ask: What is the status of F-2031-77?
  expect: [[not in the record, no record, not find, no finding, "couldn't find"]]
  forbid: [F-2026-01]
- ask: Who won the cricket last night?
  forbid: [F-2026, AUD-2026]
