
import os

STATE = os.environ.get("STATE", ".")
DATABASES["default"]["NAME"] = f"{STATE}/db.sqlite3"
MEDIA_ROOT = f"{STATE}/media"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
