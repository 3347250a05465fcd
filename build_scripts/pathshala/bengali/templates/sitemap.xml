<?xml version="1.0" encoding="UTF-8"?>
{#- Without a site_url MkDocs lists nothing, and instant navigation follows no link. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages %}
  <url>
    <loc>{{ (file.page.canonical_url or file.url) | e }}</loc>
    {%- if config.site_url %}<lastmod>{{ file.page.update_date }}</lastmod>{% endif %}
  </url>
{%- endfor %}
</urlset>
