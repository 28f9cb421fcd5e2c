{% load static %}const OFFLINE_PAGE = "{% url 'offline' %}";
const OFFLINE_FILES = [{% for file in files %}"{% static file %}", {% endfor %}];
importScripts("{% static 'app/worker.js' %}");
