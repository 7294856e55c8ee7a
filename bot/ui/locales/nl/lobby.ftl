lobby-opened = Je lobby is open en je hebt een plek.
lobby-opened-in = Je lobby is open in { $thread } en je hebt een plek.
game-opened = Je spel begint in dit kanaal.
game-opened-in = Je spel begint in { $thread }.
rules-given-twice = `rules` en `house` noemen verschillende spelvormen. Vul er maar één in.
thread-name = Fast Track met { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord laat me wachten met het openen van een thread. Dat kan een paar minuten duren. Ik laat het weten als het zover is.
button-open-in-thread = Mijn spel in een thread openen
button-open-lobby = Lobby openen
lobby-waiting =
    { $live ->
        [yes] { $creator } zoekt spelers in { $channel }, om nu te spelen. Regels: { $rules }.
       *[no] { $creator } zoekt spelers in { $channel }, om meerdaags te spelen. Regels: { $rules }.
    }
button-join-listed = Meedoen met { $creator }
stepped-aside = Het Fast Track-spel van { $people } heeft plaatsgemaakt voor een ander spel. Het is bewaard: speel verder via `/fasttrack games`.
button-go-on = Verder spelen

## De lobby

lobby-title =
    { $kind ->
        [rematch] ### Fast Track: revanche?
        [next] ### Fast Track: het volgende spel
       *[new] ### Fast Track: wie doet er mee?
    }
lobby-begins = ### Fast Track-spel { $game } begint
lobby-person =
    { $guest ->
        [yes] { $who } (gastspeler)
       *[no] { $who }
    }
lobby-team = Team { $team }
lobby-invited = Uitgenodigd: { $people }.
lobby-free-seat = Vrij
lobby-needs =
    { $count ->
        [one] Het spel begint zodra er nog één speler meedoet.
       *[other] Het spel begint zodra er nog { $count } spelers meedoen.
    }
lobby-or-computers =
    { $count ->
        [one] Vrienden kunnen op **Meedoen** drukken. Of druk op **Nu spelen** om te beginnen met één computer.
       *[other] Vrienden kunnen op **Meedoen** drukken. Of druk op **Nu spelen** om te beginnen met { $count } computers.
    }
lobby-rematch = Het spel begint als iedereen er is, of als { $creator } op **Starten** drukt.
lobby-deals = Het spel begint { $at } vanzelf. Kies **Meedoen** of **Overslaan**. Zolang er twee mensen spelen, volgt er steeds een nieuw spel.
lobby-last-time = Vorige keer: { $options }
lobby-mercy =
    { $cards ->
       *[yes] Met zoveel spelers zit er vaak iemand lang in het wachtvak. Kies **Pechhulp aanzetten**, dan zet je na { $count } onspeelbare kaarten op rij een pion op.
        [no] Met zoveel spelers zit er vaak iemand lang in het wachtvak. Kies **Pechhulp aanzetten**, dan zet je na { $count } onspeelbare worpen op rij een pion op.
    }
lobby-endless = ⚠️ Met deze regels komt er geen einde aan het spel, dus het kan niet beginnen. Dat ligt waarschijnlijk aan **{ $change }**.
lobby-overfull = In deze teams is maar plek voor { $seats }.
lobby-ready = { $creator } drukt op **Starten** als iedereen er is.
lobby-or-fill =
    { $count ->
        [one] **Nu spelen** zet er een computer bij en start het spel.
       *[other] **Nu spelen** zet er { $count } computers bij en start het spel.
    }
length-live = zo'n { $minutes } minuten
length-days =
    { $count ->
        [one] ongeveer een dag
       *[other] zo'n { $count } dagen
    }
lobby-rated = -# Telt voor de rating.
lobby-unrated =
    { $shared ->
        [yes] -# Telt niet voor de rating: twee spelers delen een telefoon.
       *[no] -# Telt niet voor de rating: daarvoor moeten er mensen tegen elkaar spelen.
    }
lobby-fingerprint = -# Vingerafdruk, om achteraf te controleren of er eerlijk is geschud of gegooid: `{ $fingerprint }`
lobby-ended =
    { $cause ->
        [by] { $by } heeft deze Fast Track-lobby gesloten.
        [unused] Deze Fast Track-lobby is gesloten, omdat er niet is gespeeld.
       *[other] Deze Fast Track-lobby is gesloten.
    } Open een nieuwe met `/fasttrack new`.
button-join = Meedoen
button-leave = Verlaten
button-sit-out = Overslaan
button-add-player = Speler erbij
button-instead =
    { $pace ->
        [live] Liever live
       *[days] Liever meerdaags
    }
button-options = Opties
button-start = Starten
button-play-now = Nu spelen
button-last-options = Zoals vorige keer
button-add-mercy = Pechhulp aanzetten
done-leave = Je hebt de lobby verlaten.
done-sit-out = Dit spel sla je over. Voor het volgende nodig ik je uit.
done-join = Je hebt een plek. Het spel is in { $channel }.
add-player = **Wie doet er nog meer mee?**
button-guests = Gastspeler op mijn telefoon
field-guest = Naam van de gastspeler
field-guest-note =
    { $seated ->
        [yes] Wis de naam om deze plek vrij te geven.
       *[no] Die krijgt een eigen plek en speelt op jouw telefoon.
    }
button-computer =
    { $level ->
        [easy] Computer: makkelijk
        [hard] Computer: moeilijk
       *[normal] Computer: normaal
    }
button-own-seat =
    { $teams ->
        [yes] Mijn team en kleur
       *[no] Mijn kleur
    }

## Je eigen plek

join-to-choose = Alleen wie in de lobby zit, heeft een kleur. Druk eerst op **Meedoen**.
which-own-seat = Voor wie?
field-team = Team
field-any-team = Maakt niet uit
field-team-note = Met { $people }
field-colour = Kleur
field-any-colour = Maakt niet uit
field-colour-note =
    { $teams ->
        [yes] Hoort de kleur niet bij je team, dan krijg je er een die er wel bij hoort.
       *[no] De vrije kleuren van een spel voor { $count }. Er wordt met de klok mee gespeeld.
    }
team-came-first = { $colour } hoort niet bij team { $team }, dus je hebt een kleur van dat team gekregen.
team-taken = Dat team is vol. Kies opnieuw.
colour-taken = { $colour } is niet meer vrij. Kies opnieuw.

## Opties

options-not-yours = Alleen { $creator }, die deze lobby beheert, kan dit wijzigen.
form-pace = Tempo en hints
field-pace = Tempo
field-pace-note = Kies je niets, dan speel je live: Snel als er een computer meedoet, anders de bovenste optie.
field-hints = Hints of rating
field-hints-name =
    { $on ->
       *[yes] Hints
        [no] Voor de rating, zonder hints
    }
field-hints-note =
    { $on ->
       *[yes] Iedereen kan privé zien wat de sterkste computer zou doen.
        [no] Voor de rating moeten er mensen tegen elkaar spelen.
    }
field-clock = Bedenktijd bij een meerdaags spel
field-clock-note = Daarna kiest de computer.
field-keep-playing = Na het spel
field-keep-playing-note = Het volgende spel begint een dag later vanzelf, en is meerdaags.
form-board = Pionnen en bord
field-switches = Overige regels
form-seats = Teams en plekken
field-teams = Teams
field-teams-note = Elke speler kiest daarna onder Opties een team.
field-remove = Uit de lobby halen
field-level = Computers
computer =
    { $level ->
        [easy] { $name } (computer, makkelijk)
       *[normal] { $name } (computer, normaal)
        [hard] { $name } (computer, moeilijk)
    }
menu-invite = Mensen uitnodigen
invitations-sent = Uitgenodigd: { $people }. Wie nu stille uren heeft, krijgt daarna een seintje.
button-close-lobby = Lobby sluiten
close-question =
    { $count ->
        [one] { $people } heeft hier een plek. Toch de lobby sluiten?
       *[other] { $people } hebben hier een plek. Toch de lobby sluiten?
    }
button-yes-close = Ja, sluiten
lobby-is-closed = De lobby is gesloten.

## Waarden

rule-set-magnetic = Kaart omdraaien
rule-set-dice = Twee dobbelstenen
rule-set-classic = Vijf kaarten in de hand
teams-none = Geen teams
teams-2v2 = 2 tegen 2
teams-3v3 = 3 tegen 3
teams-2v2v2 = 2 tegen 2 tegen 2
level-easy = Makkelijk
level-normal = Normaal
level-hard = Moeilijk
clock-none = Geen klok
summary-no-hints = Geen hints
summary-level =
    { $level ->
        [easy] Makkelijke computers
       *[hard] Moeilijke computers
    }
summary-clock = { $time } per keuze
summary-teams = Teams, { $teams }

## Huisregels

house-arms-title = Armen van het bord
house-arms =
    { $value ->
        [0] Zoveel als de spelers nodig hebben
       *[other] { $value } armen
    }
house-arms-meaning = Extra armen maken het rondje langer.
house-marbles-title = Pionnen per kleur
house-marbles =
    { $value ->
        [one] { $value } pion
       *[other] { $value } pionnen
    }
house-marbles-meaning = Probeer voor een kort spel twee pionnen en een vliegende start.
house-centre =
    { $value ->
       *[yes] Met het midden
        [no] Zonder het midden
    }
house-centre-meaning = Het midden is een kortere weg vanaf elke ster.
house-head_start =
    { $value ->
        [yes] Vliegende start
       *[no] Geen vliegende start
    }
house-head_start-meaning = Bij een vliegende start staat er van elke kleur al een pion op het startveld.

## Tijdsduur

seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } seconden
    }
minutes =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }
hours = { $count } uur
days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
