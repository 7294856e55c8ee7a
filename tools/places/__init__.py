"""Makes the table behind `bot.people.zones`, from GeoNames, CLDR, ISO 3166 and tzdata."""
