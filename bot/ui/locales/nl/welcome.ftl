welcome =
    {""}**Fast Track** is een race: breng je pionnen als eerste het bord rond en je honk in.
    Speel tegen vrienden of de computer, in één keer of meerdaags.
button-welcome-play = Spelen
