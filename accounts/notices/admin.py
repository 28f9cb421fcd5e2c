from django.contrib import admin

from accounts.notices.models import Notice
from wordgame.core.admin import ReadOnlyAdmin


@admin.register(Notice)
class NoticeAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "user", "kind", "text", "opened", "mail_at")
    list_filter = ("opened", ("mail_at", admin.EmptyFieldListFilter))
    list_select_related = ("user",)
    search_fields = ("=user__username", "=topic")
