"""Everything that the environment can set."""

from datetime import date
from pathlib import Path

import platformdirs
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from precedent.errors import PrecedentError


class Settings(BaseSettings):
    """Each field is `PRECEDENT_<NAME>`, apart from those that keep another product's own variable."""

    model_config = SettingsConfigDict(
        env_prefix="PRECEDENT_", env_ignore_empty=True, populate_by_name=True, frozen=True
    )

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("precedent", appauthor=False))
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("precedent", appauthor=False))
    today: date | None = None
    database_url: str | None = Field(None, repr=False)
    chromium: str | None = None
    user: str | None = None

    token: str | None = Field(None, repr=False)
    workflow_token: str | None = Field(None, repr=False)
    webhook_secret: str | None = Field(None, repr=False)
    requests_per_minute: int = Field(600, gt=0)

    model: str = "openai/gpt-oss-120b"
    fallback_model: str = "openai/gpt-oss-20b"
    groq_api_key: str | None = Field(None, validation_alias="GROQ_API_KEY", repr=False)
    groq_base_url: str | None = Field(None, validation_alias="GROQ_BASE_URL")

    hindsight_url: str | None = Field(None, validation_alias="HINDSIGHT_URL")
    hindsight_api_key: str | None = Field(None, validation_alias="HINDSIGHT_API_KEY", repr=False)
    n8n_url: str | None = Field(None, validation_alias="N8N_URL")
    digest_url: str | None = Field(None, repr=False)


def read_settings() -> Settings:
    """Read the environment, and name the variable that is wrong."""
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = f"PRECEDENT_{first['loc'][0]}".upper()
        raise PrecedentError(f'{name} is "{first["input"]}": {first["msg"]}') from None
