import os

from django.contrib.auth.models import User
from home.models import Article, HomePage
from wagtail.contrib.redirects.models import Redirect

User.objects.create_superuser("admin", "admin@example.test", os.environ["ADMIN_PASSWORD"])
User.objects.create_user("nora", "nora@example.test", first_name="Nora", last_name="Lind")
User.objects.create_user("piet", "piet@example.test", first_name="Piet", last_name="Bakker")
for title, live in [("Ferry times", True), ("Harbour fees", True), ("Winter storage", False), ("Old news", True)]:
    page = HomePage.objects.get().add_child(instance=Article(title=title, live=live, body=f"<p>All about {title.lower()}.</p>"))
    page.save_revision()
Redirect.add_redirect("/boats", "/ferry-times/")
