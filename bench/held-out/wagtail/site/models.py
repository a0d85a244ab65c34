
from wagtail.fields import RichTextField


class Article(Page):
    date = models.DateField(null=True, blank=True)
    body = RichTextField(blank=True)
    content_panels = Page.content_panels + ["date", "body"]
