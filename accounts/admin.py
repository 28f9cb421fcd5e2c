from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from accounts.models import User


@admin.register(User)
class PlayerAdmin(UserAdmin):
    list_display = ("username", "is_guest", "is_active", "is_staff", "joined_at", "seen_on")
    list_filter = ("is_guest", "is_active", "is_staff", "public")
    search_fields = ("username", "email", "=public_id")
    readonly_fields = ("public_id", "is_guest", "time_zone", "joined_at", "seen_on", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "email", "password", "public", *readonly_fields)}),
        ("Permissions", {"fields": ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")}),
    )

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False  # opponents keep their games
