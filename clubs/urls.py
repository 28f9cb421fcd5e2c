from django.urls import include, path

from clubs import views

FEATURES = ("membership", "organising", "standings", "revisions", "results", "imports")

urlpatterns = [
    path("clubs", views.clubs_page, name="clubs"),
    path("clubs/join/<slug:code>", views.join_page, name="club-join"),
    path("clubs/ladders/<slug:ladder_id>", views.ladder_page, name="ladder"),
    path("clubs/ladders/<slug:ladder_id>/import", views.import_page, name="ladder-import"),
    path("clubs/<slug:club_id>", views.club_page, name="club"),
]
api = [path("", include(f"clubs.{feature}.api")) for feature in FEATURES]
