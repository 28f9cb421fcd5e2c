from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [path("account", TemplateView.as_view(template_name="accounts/privacy.html"), name="account")]
