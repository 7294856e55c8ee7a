former-player = een oud-speler
unnamed-player = een speler

## De eerste regel

head-waiting = Het spel wacht op { $who }.
head-stake =
    { $named ->
       *[yes] { $who }, je bent aan zet tegen { $rivals }: { $stake }.
        [no] { $who }, je bent aan zet: { $stake }.
    }
head-others =
    { $count ->
        [one] { $count } ander
       *[other] { $count } anderen
    }
head-due = { $line } Je bedenktijd eindigt { $due }.
head-nudge = Ben je er nog? { $line }
head-reminder = Herinnering: { $line }
head-computer =
    { COUNT($colours) ->
        [one] { $colours } is aan de beurt: de computer speelt.
       *[other] { $colours } zijn aan de beurt: de computer speelt.
    }
head-paused = ⏸️ { $colour } heeft Fast Track-spel { $game } gepauzeerd en de klok staat stil. Elke speler kan het hervatten.
head-deserted = ⏸️ Fast Track-spel { $game } is gepauzeerd en sluit { $closing }, tenzij iemand op **Ik ben terug** drukt.

ping-more-news = Er staat meer nieuws voor je in `/fasttrack games`.

## Wat er op het spel staat

stake-win =
    { $drawn ->
        [yes] met { $draw } kun je winnen
       *[no] met { $draw } zou je winnen
    }
stake-capture =
    { $drawn ->
        [yes] met { $draw } kun je { $victims } slaan
       *[no] met { $draw } zou je { $victims } slaan
    }
stake-home =
    { $drawn ->
        [yes] met { $draw } kun je een pion binnenbrengen
       *[no] met { $draw } zou je een pion binnenbrengen
    }
stake-centre =
    { $drawn ->
        [yes] met { $draw } kun je naar het midden
       *[no] met { $draw } zou je het midden halen
    }
stake-ride =
    { $drawn ->
        [yes] met { $draw } kun je over de Fast Track sprinten
       *[no] met { $draw } zou je over de Fast Track sprinten
    }
stake-enter =
    { $drawn ->
        [yes] met { $draw } kun je een pion opzetten
       *[no] met { $draw } zou je een pion opzetten
    }
threat-win = { $rival } kan met één zet winnen
threat-capture = { $rival } dreigt je te slaan
stake-ahead = je ligt op kop
stake-behind =
    { $count ->
        [one] { $leaders } ligt op kop
       *[other] { $leaders } liggen op kop
    }
stake-level = niemand ligt op kop

## Wat iemand moet doen

demand-throw = steen, papier of schaar bepaalt wie begint. Je keuze blijft geheim tot iedereen heeft gekozen.
demand-start =
    { $cards ->
        [yes] draai een kaart om: de hoogste begint.
       *[no] gooi: de hoogste worp begint.
    }
demand-help =
    { $cards ->
       *[yes] je pionnen zijn binnen, dus je volgende kaart is voor een maat.
        [no] je pionnen zijn binnen, dus je volgende worp is voor een maat.
    }
demand-play =
    { $again ->
        [yes] druk op **Je kaarten** en speel er nog een.
       *[no] druk op **Je kaarten** en speel er een.
    }
demand-flip =
    { $again ->
        [yes] draai nog een kaart om.
       *[no] jouw beurt: draai een kaart om.
    }
demand-roll =
    { $again ->
        [yes] gooi nog een keer.
       *[no] { $dice ->
            [1] jouw beurt: gooi de dobbelsteen.
           *[other] jouw beurt: gooi de dobbelstenen.
        }
    }
# De kaart staat er voluit, want A en B zijn ook de letters van keuzes.
demand-move =
    { $cards ->
       *[yes] je hebt een **{ $draw }** omgedraaid. { $question }
        [no] je hebt **{ $draw }** gegooid. { $question }
    }
demand-move-for =
    { $cards ->
       *[yes] je hebt een **{ $draw }** omgedraaid voor { $teammate }. { $question }
        [no] je hebt **{ $draw }** gegooid voor { $teammate }. { $question }
    }

ask-move = Kies een zet.
ask-marble = Welke pion?
ask-marble-to-split = Je kunt de { $steps } stappen over twee pionnen verdelen. Welke gaat eerst?
ask-marble-to-swap = Je kunt twee pionnen ruilen. Welke pion kies je?
ask-how-far = Hoe ver gaat de omcirkelde pion?
ask-what = Wat doet de omcirkelde pion?
ask-rest = Welke pion loopt de overige stappen?
ask-rest-after-capture = Met de eerste stappen sla je { $victim }. Welke pion loopt de overige stappen?

## Wat er verder geldt

limit-forced-back = Er is geen gewone zet, dus er moet een pion achteruit.
limit-discard = Je kunt geen enkele kaart spelen, dus leg er een af.
limit-star-lock = Sterplicht: zolang je een pion op een ster hebt, mag je alleen met zo'n pion zetten.
standing-away =
    { $meanwhile ->
        [computer] { $colour } is afwezig en komt { $back } terug: de computer speelt.
        [stopped] { $colour } is afwezig en komt { $back } terug: tot dan staat de klok stil.
       *[halted] { $colour } is afwezig en komt { $back } terug.
    }
standing-autopilot =
    { $count ->
        [one] { $colours } speelt op de autopiloot.
       *[other] { $colours } spelen op de autopiloot.
    }
standing-timed-out = { $colour } was te laat, dus de computer koos. Gebeurt dat nu weer, dan neemt de autopiloot het over.
standing-overdue = Het spel wacht al een week op deze keuze, dus elke speler mag de plek onder **Meer** aan een invaller aanbieden.
standing-offer = De plek van { $colour } is aangeboden aan { $to }. Het aanbod vervalt { $lapses }.
standing-vote = { $asker } wil het spel afbreken. We wachten op het antwoord van { $people }, onder **Meer**.
standing-quick = ⏩ Ik draai de kaarten om of gooi voor iedereen, en stop als iemand moet kiezen. Doe je dat liever zelf? Wijzig het tempo onder **Meer**.
standing-claim =
    Alle menselijke tegenstanders hebben opgegeven. { COUNT($colours) ->
        [one] { $colours } mag
       *[other] { $colours } mogen
    } de winst opeisen of doorspelen.
standing-mercy = 🍀 Pechhulp: na { $count } missers op rij zet je een pion op. { $needs }.
mercy-needs = { $colour } heeft er nog { $count } nodig
foot-more = Eerdere beurten staan onder **Verloop**

## Het einde

result-won =
    { COUNT($winners) ->
        [one] 🏆 { $winners } heeft Fast Track-spel { $game } gewonnen!
       *[other] 🏆 { $winners } hebben Fast Track-spel { $game } gewonnen!
    }
result-tied = 🏆 Fast Track-spel { $game } eindigt in een gelijkspel tussen { $winners }.
result-claimed =
    { COUNT($winners) ->
        [one] 🏆 { $winners } heeft
       *[other] 🏆 { $winners } hebben
    } de winst in Fast Track-spel { $game } opgeëist: alle menselijke tegenstanders hadden opgegeven.
result-blocked = Fast Track-spel { $game } is zonder winnaar geëindigd: niemand kon nog zetten, met welke kaart of worp ook.
result-aborted = Fast Track-spel { $game } is afgebroken.
result-moderator = Fast Track-spel { $game } is afgebroken door { $by }, als moderator.
result-nobody-left = Fast Track-spel { $game } is geëindigd: er doen geen mensen meer mee.
result-endless = Fast Track-spel { $game } is gestopt: met deze regels kwam er misschien nooit een einde aan.
result-seed-shown = Fast Track-spel { $game } is gestopt: het is teruggezet naar een back-up, en de kaarten of worpen kunnen bekend zijn.
result-unused = Fast Track-spel { $game } is gesloten, omdat iedereen 30 dagen afwezig was.
result-unreachable = Fast Track-spel { $game } is gesloten, omdat ik het kanaal niet kon bereiken.
result-with-thanks = { $result } Bedankt voor het spelen, { $people }.
result-conceded =
    { COUNT($people) ->
        [one] { $people } heeft opgegeven, en dat telt als verlies.
       *[other] { $people } hebben opgegeven, en dat telt als verlies.
    }
result-last-standing = Daarmee gaat de winst naar { $people }.
result-home-first = Als eerste binnen: { $colours }. Maar een partij die heeft opgegeven, kan niet winnen.
result-first-player = -# In de statistieken van deze server telt de uitslag van { $colour } voor { $person }, die het spel op die plek begon.
result-place =
    { $place ->
        [1] 🥇 { $colours }
        [2] 🥈 { $colours }
        [3] 🥉 { $colours }
       *[other] { $place }e { $colours }
    }
score = Gewonnen tot nu toe: { $scores }
score-computers = computers
table-has-stopped = Minder dan twee mensen hebben een zet gedaan, dus er komt geen volgend spel.

## Knoppen

button-flip = Omdraaien
button-roll = Gooien
button-draw-for =
    { $how ->
       *[flip] Draai voor { $teammate }
        [roll] Gooi voor { $teammate }
        [play] Speel voor { $teammate }
    }
button-take-back = Terugnemen
button-hint = Hint
button-back = Terug
button-other-choices = Andere keuzes ({ $page } van { $pages })
button-your-hand = Je kaarten
button-resume = Hervatten
button-come-back = Ik ben terug
button-skip = Laat de computer deze beurt spelen
button-accept = Plek overnemen
button-decline = Weigeren
button-claim = Winst opeisen
button-rematch = Revanche
button-keep-playing = Blijven spelen
button-history = Verloop
button-more = Meer
button-confirm = Bevestigen
button-play-it = Deze zet doen
button-refresh = Vernieuwen
button-share = Delen

## Privéantwoorden

board-is-below = Het bord staat hieronder.
board-is-coming = Ik heb het bord nog niet kunnen plaatsen. In `/fasttrack games` zie je hoe het spel ervoor staat.
you-threw = Je hebt { $shape } gekozen voor { $colour }.
confirm-move = **{ $draw }**: { $move }. Zo zou het bord eruitzien.
confirm-by-typing = Er is nog niets verzet. Druk op **{ $button }**, of stuur `{ $button }` met `/fasttrack play`.
answer-by-typing = Druk op **{ $button }**, of stuur `{ $button }` met `/fasttrack play`.
typed-hint = hints, tip, advies, suggestie
typed-pause = pauze, pauzeer, spel pauzeren, onderbreken
typed-resign = geef op, ik geef op, ik geef het op
typed-rematch = opnieuw, opnieuw spelen, nog een keer, nog een potje, rematch
hint =
    Hint voor **{ $draw }**: { $move }.
    Waarom: { $why }.
shared-by = -# Gedeeld door { $person }

## Kaarten in de hand

hand = De kaarten van { $colour }: { $cards }.
hand-discards = Afgelegde kaarten op rij: { $count }. Bij { $needed } zet je een pion op.
hand-pick = Kies een kaart.
hand-idle =
    { $paused ->
        [yes] Het spel is gepauzeerd.
       *[no] Je hoeft nu niets te spelen.
    }
hand-playing =
    { $helping ->
        [yes] Je speelt je **{ $card }** voor { $teammate }. { $question }
       *[no] Je speelt je **{ $card }**. { $question }
    }
card-for = { $card } voor { $teammate }
card-has-moves = Kies een zet…

## De balk boven het bord

task-throw =
    { $count ->
        [one] moet kiezen
       *[other] moeten kiezen
    }
task-play =
    { $again ->
        [yes] mag nog een keer
       *[no] mag spelen
    }
task-flip =
    { $again ->
        [yes] mag weer omdraaien
       *[no] mag omdraaien
    }
task-roll =
    { $again ->
        [yes] mag weer gooien
       *[no] mag gooien
    }
task-move-for =
    { $back ->
        [yes] zet { $teammate } achteruit
       *[no] zet voor { $teammate }
    }
task-pick-marble = kiest een pion
task-pick-how-far = kiest hoe ver
task-pick-swap = kiest een ruil
task-finish-split = loopt de rest
task-confirm = moet bevestigen
task-could-play = kan dit spelen
task-moved = heeft gezet
banner-paused = Gepauzeerd
banner-ended =
    { $how ->
        [won] Gelijkspel
        [expired] Gesloten
        [blocked] Niemand kan zetten
       *[aborted] Afgebroken
    }

## Voor een schermlezer

alt-board = Fast Track-bord.
alt-won =
    { COUNT($colours) ->
        [one] { $colours } heeft gewonnen.
       *[other] { $colours } hebben gewonnen.
    }
alt-draw = Te spelen: { $draw }.
alt-hand = Je kaarten: { $cards }.
alt-card =
    { $playable ->
       *[yes] { $card }
        [no] { $card } (niet speelbaar)
    }
alt-teams =
    { $count ->
        [3] Teams: { $first } tegen { $second } tegen { $third }.
       *[2] Teams: { $first } tegen { $second }.
    }
alt-star-lock = Sterplicht: alleen een pion op een ster mag lopen.
alt-choices = Keuzes: { $choices }.
count-in-home = { $count } binnen
count-in-pen = { $count } in het wachtvak
count-in-centre = { $count } in het midden
count-on-track = op de baan (stappen tot het honk: { $steps })
place-of-marble =
    { $mark ->
        [may] { $marble } { $place }, mag sprinten
        [must] { $marble } { $place }, moet sprinten
       *[none] { $marble } { $place }
    }
place-centre = in het midden
place-home = op vakje { $hole }
place-track =
    { $past ->
        [0] op de ster van { $arm }
       *[other] op vakje { $past } na de ster van { $arm }
    }, { $steps ->
        [one] { $steps } stap van het honk
       *[other] { $steps } stappen van het honk
    }
words-lately = **Laatste beurten**
words-computers = Ook aan tafel: { $computers }.
words-marbles = **Pionnen**
    Met de klok mee liggen de sterren van { $stars }, telkens 14 stappen uit elkaar. De ingang van elk honk ligt 7 vakjes na de eigen ster, en het startveld 9.
words-choices = **Je keuzes**, met `/fasttrack play`
words-more-choices = -# En nog { $count }. Met `/fasttrack board text:True` zie je ze allemaal.

## Verloop en spelverslag

history-title =
    { $count ->
        [0] Het begin
        [1] Beurt { $first } van { $turns }
       *[other] Beurten { $first } t/m { $last } van { $turns }
    }
button-first = Eerste
button-step-back = Terug
button-forward = Verder
button-latest = Laatste
button-next-highlight = Volgend hoogtepunt
button-replay = Herhaling
replay-making = Ik maak de herhaling. Bij een lang spel duurt dat even…
replay-ready = De herhaling van spel { $game }.
alt-replay = Het spel als filmpje, zet voor zet.
record-ready =
    { $over ->
       *[yes] Het verslag van spel { $game }.
        [no] Het verslag van spel { $game } tot nu toe.
    }
alt-record = Het spelverslag
fair-seed-secret = geheim tot het spel is afgelopen
fair-no-salt = komt pas bij de start
fair-draws =
    Voordat een spel begint, maak ik een geheim getal, de **seed**, en laat ik de vingerafdruk ervan zien: de eerste helft van de **hash** hieronder. Elke kaart en elke worp volgt uit die seed en uit een **salt**: het nummer dat Discord gaf aan het bericht waarmee het spel begon. Ik kan dus geen seed kiezen die iemand goed uitkomt, en een zet, een teruggenomen zet of een herstart verandert niets aan de kaarten of worpen.

    Na afloop maak ik de seed bekend. Iedereen kan dan `fasttrack verify` uitvoeren op het gedownloade spelverslag, om de seed met de hash te vergelijken en elke kaart of worp na te rekenen.

    Dit bewijst niet dat niemand vooruit heeft gekeken: wie deze bot beheert, kan de seed lezen.

    {""}**Hash:** `{ $hash }`
    {""}**Salt:** { $salt }
    {""}**Seed:** { $seed }
luck-heading =
    { $cards ->
       *[yes] **Kaarten waarmee je kunt opzetten**
        [no] **Worpen waarmee je kunt opzetten**
    }
luck-line = { $colour } had er { $starters } (normaal: { $expected }).
