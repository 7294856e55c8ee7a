## Varianten

preset-aggravation = Zoals Aggravation
preset-aggravation-about = Zoals Aggravation: opzetten met 1 of 6.
preset-wahoo = Zoals Wahoo
preset-wahoo-about = Eén dobbelsteen, en ook na een 1 gooi je nog eens.
preset-wahoo-walking = Zoals Wahoo, zonder sprinten
preset-wahoo-walking-about = Eén dobbelsteen, en het midden is de enige kortere weg.
preset-masterpiece = Eén dobbelsteen, veilige sterren
preset-masterpiece-about = Op een ster word je niet geslagen, en niemand sprint.
preset-woogiez = Kaart omdraaien, met pechhulp
preset-woogiez-about = Na vier missers op rij zet je een pion op.
preset-kens = Kaart omdraaien, 7 splitsen
preset-kens-about = Een 7 mag je splitsen, en het midden is veilig.
preset-marblemind = Vijf kaarten, met snelle Heer
preset-marblemind-about = Een Heer loopt 13, een Vrouw 12, en niemand sprint.
presets-heading = ## Varianten

## Wat er is ingesteld

draw-name =
    { $face ->
        [A] Aas
        [J] Boer
        [Q] Vrouw
        [K] Heer
        [Jk] Joker
       *[other] { $face }
    }
change-row =
    { $again ->
        [yes] { $draw }: { $powers }, en dan nog een keer
       *[no] { $draw }: { $powers }
    }
change-ride =
    { $value ->
        [option] Stoppen op een ster geeft sprintrecht
        [commit] Sprinten vanaf een ster, en dan blijven sprinten
        [free] Sprinten vanaf een ster, en afslaan bij elke andere
       *[off] Niemand sprint over de Fast Track
    }
change-exit =
    { $value ->
        [any] Het midden leidt naar elke ster
        [own] Het midden leidt naar je eigen ster
       *[none] Er is geen midden
    }
change-lock =
    { $value ->
        [on] Sterplicht: heb je een pion op een ster, dan mag alleen zo'n pion lopen
       *[off] Geen sterplicht
    }
change-stuck =
    { $value ->
        [back] Kun je niet zetten, dan moet er een pion achteruit
       *[pass] Kun je niet zetten, dan vervalt je kaart of worp (een misser)
    }
change-own =
    { $value ->
        [capture] Je kunt je eigen kleur slaan
       *[block] Je mag niet op je eigen kleur uitkomen
    }
change-lost =
    { $value ->
        [ends] Na een misser is je beurt altijd voorbij
       *[again] “Nog een keer” geldt ook na een misser
    }
change-safe = Alleen het honk is veilig
change-safe-on = Een pion { $places } is veilig
change-mercy =
    { $value ->
        [0] Geen pechhulp voor wie vastzit in het wachtvak
       *[other] Pechhulp: na { $value } missers op rij zet je een pion op
    }

## De pagina met de regels

house-differs = Zoals bij **{ $name }**, behalve:
house-more-changes =
    { $count ->
        [one] en nog één wijziging
       *[other] en nog { $count } wijzigingen
    }
house-state =
    { $state ->
        [used] ✅ De lobby heeft deze regels.
        [draft] De lobby krijgt deze regels pas als je op **Deze regels gebruiken** drukt.
        [look] Alleen { $creator } kan de regels van de lobby wijzigen.
       *[begun] Dit spel houdt zijn regels. Wat je verandert, is voor een nieuw spel.
    }
button-use-rules = Deze regels gebruiken
button-change-rules = Regels wijzigen
button-house-rules = Varianten en huisregels
button-presets = Varianten
button-saved-rules = Opgeslagen regels
button-code = Code kopiëren of plakken
button-read-rules = Alle regels lezen
code-title = Regelcode
code-label = Kopieer deze code, of plak een andere
code-note = Een code werkt op elke server, hier of met /fasttrack new house.

## Regels wijzigen

editor-heading =
    { $cards ->
        [yes] ## Regels wijzigen
            Druk op een kaart om te wijzigen wat die doet. Wat je hebt gewijzigd, is groen.
       *[no] ## Regels wijzigen
            Druk op een worp om te wijzigen wat die doet. Wat je hebt gewijzigd, is groen.
    }
editor-group =
    { $group ->
        [cuts] Kortere wegen
        [captures] Slaan
       *[stuck] Geen zet
    }
editor-switch =
    { $key ->
        [ride] De Fast Track
        [exit] Het midden
        [lock] De sterplicht
        [own] Je eigen kleur
        [safe] Een pion is veilig
        [stuck] Als je niet kunt zetten
        [lost] Nog een keer
       *[mercy] Pechhulp: je zet een pion op
    }
editor-mercy =
    { $count ->
        [0] Nooit
       *[other] Na { $count } missers op rij
    }
editor-row-title = { $draw }: wat kun je ermee?
editor-forward = Vooruit
editor-back = Of achteruit
editor-steps =
    { $steps ->
        [0] Nee
        [one] { $steps } vakje
       *[other] { $steps } vakjes
    }
editor-also = Je mag ook
editor-power =
    { $power ->
        [enter] Een pion opzetten
        [split] De stappen vooruit splitsen over twee pionnen
        [swap] Twee pionnen ruilen
        [leave_centre] Het midden verlaten
       *[again] Nog een keer
    }
editor-row-empty = Een kaart of worp moet meer doen dan je nog een keer laten spelen. Er is niets gewijzigd.
editor-row-split = Splitsen kan alleen bij 2 of meer vakjes vooruit. Er is niets gewijzigd.

## Opgeslagen regels

saved-heading =
    ## Opgeslagen regels
    Kies welke je wilt bekijken, of typ de naam bij `/fasttrack new house:`.
saved-own = **Van jou** ({ $count } van { $most }, op elke server): { $names }
saved-server = **Van deze server** ({ $count } van { $most }): { $names }
saved-none = nog geen
saved-these = **Deze regels:** { $rules }
saved-default = -# Nieuwe lobby's beginnen hier met: { $rules }
button-save-rules = Deze regels opslaan
button-delete-rules = Regels verwijderen
button-make-default = Standaard maken voor de server
save-name = Naam
save-name-note = Bijvoorbeeld Oma's regels
save-for = Opslaan voor
save-for-whom =
    { $server ->
        [yes] Iedereen op deze server
       *[no] Mijzelf, op elke server
    }
saved-done = ✅ Opgeslagen als **{ $name }**.
saved-deleted =
    { $count ->
        [0] Er is niets verwijderd.
        [one] ✅ Er is één set regels verwijderd.
       *[other] ✅ Er zijn { $count } sets regels verwijderd.
    }
saved-made-default = ✅ Nieuwe lobby's op deze server beginnen met deze regels.
delete-title = Opgeslagen regels verwijderen
delete-which =
    { $server ->
        [yes] Van deze server
       *[no] Van jou
    }

## Weigeringen

saved-name-length = Een naam heeft 1 tot { $most } tekens.
saved-name-taken = Die naam hoort al bij een spelvorm, een variant of een code. Kies een andere.
saved-name-in-use = Onder **{ $name }** zijn andere regels opgeslagen. Wil je die vervangen?
button-replace-rules = Vervangen
saved-too-many = Er is ruimte voor { $most } sets regels. Verwijder er eerst een, of overschrijf er een door dezelfde naam te gebruiken.
saved-nothing-to-delete = Je hebt geen opgeslagen regels om te verwijderen.
saved-needs-manager = Voor regels voor de hele server heb je het recht **Server beheren** nodig.
no-such-rules = Er zijn geen opgeslagen regels of varianten met de naam “{ $name }”. Kies een van de suggesties, of geef een code zoals `magnetic/K=enter+f13`.
rules-do-not-finish = Ik heb deze regels met { $players } computerspelers geprobeerd, en er kwam geen einde aan het spel. Dat ligt waarschijnlijk aan deze wijziging: **{ $change }**.
trials-busy = Ik probeer nu te veel andere regels uit, dus er is niets gebeurd. Probeer het over een minuut opnieuw.
bad-code =
    { $fault ->
        [length] Een regelcode heeft hoogstens { $most } tekens, en deze regels hebben er meer nodig.
        [name] Een code begint met een spelvorm ({ $allowed }), niet met “{ $part }”.
        [change] In die code is “{ $part }” geen wijziging, zoals `6=enter+f6` of `lock=on`.
        [key] In die code is “{ $part }” geen kaart, worp of instelling van de spelvorm. Dat zijn: { $allowed }.
        [twice] In die code staat “{ $part }” twee keer. Laat er één staan.
        [effect] In die code bevat “{ $part }” een woord dat ik niet ken. Bij een kaart of worp kan staan: { $allowed }.
        [counts] In die code heeft “{ $part }” twee aantallen in dezelfde richting. Laat er één staan.
        [empty] In die code moet “{ $part }” meer doen dan alleen `again`, bijvoorbeeld `f1`.
        [split] In die code moet “{ $part }” minstens 2 vooruit gaan om te splitsen, zoals `f7+split`.
        [value] In die code is “{ $part }” niet mogelijk. Voor die instelling kun je kiezen uit: { $allowed }.
        [safe] In die code moet “{ $part }” alleen `none` zijn, of een of meer van { $allowed }, met `+` ertussen.
        [no-entry] Met deze regels kun je nooit een pion opzetten. Sta dat toe bij een kaart of worp.
        [no-one] Met deze regels kun je nooit 1 vooruit, en dat kan nodig zijn om binnen te komen. Sta dat toe bij een kaart of worp.
        [endless-turn] Met deze regels mag je altijd nog een keer, dus er komt geen einde aan een beurt. Haal dat weg bij een kaart of worp.
        [no-way-out] Met deze regels kom je nooit uit het midden. Sta dat toe bij een kaart of worp, of speel zonder midden.
       *[long-commit] Als een pion moet blijven sprinten, mag geen worp verder gaan dan 13. Verlaag het aantal, of wijzig hoe pionnen sprinten.
    }
