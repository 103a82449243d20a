"""The site: Flask on waitress. Each area is a blueprint, whose routes call `actions/` as the commands do."""
