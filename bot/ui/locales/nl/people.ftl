## Instellingen

settings =
    ## Je instellingen
    {""}**Tijdzone:** { $zone }
    {""}**Stille uren:** { $quiet }
settings-no-zone = niet ingesteld
settings-no-quiet = geen
settings-quiet = { $start } tot { $end }
settings-away = Je bent afwezig en komt { $back } terug. Eerder terug? Druk bij een bord op **Ik ben terug**, of gebruik `/fasttrack away days:0`.
button-switch =
    { $on ->
        [yes] { $name }: aan
       *[no] { $name }: uit
    }
switch-dms = Privéberichten
settings-switch = **{ $name }**, als dit aanstaat: { $meaning }
switch-dms-meaning = bij elk seintje krijg je het bord, zodat je meteen kunt zetten
switch-confirm = Zetten bevestigen
switch-confirm-meaning = je ziet eerst privé hoe een zet uitpakt
zone-question = Wat is je tijdzone? Als ik die weet, krijg je tussen 22:00 en 08:00 geen seintjes.
button-my-place = Tijdzone instellen
night-is-set = { $zone }: geen seintjes en geen tijdsdruk van { $start } tot { $end }. Je wijzigt dat met `/fasttrack settings`.

## Vakantie

away =
    Je bent afwezig en komt { $back } terug. { $computer ->
        [yes] Tot dan speelt de computer voor je.
       *[no] Tot dan staan je klokken stil. Je kunt elk spel in totaal 30 dagen stilleggen, en daarna speelt de computer voor je.
    } Eerder terug? Druk bij een bord op **Ik ben terug**, of gebruik `/fasttrack away days:0`.
away-over = Geregeld: je staat niet op afwezig.
away-but-deserted =
    { $count ->
        [one] In spel { $games } is verder niemand aanwezig, dus het is gepauzeerd tot er iemand terug is.
       *[other] In de spellen { $games } is verder niemand aanwezig, dus ze zijn gepauzeerd tot er iemand terug is.
    }
away-but-autopilot =
    { $count ->
        [one] In spel { $games } staat je autopiloot aan, dus de computer blijft voor je spelen.
       *[other] In de spellen { $games } staat je autopiloot aan, dus de computer blijft voor je spelen.
    }
away-but-spent =
    { $count ->
        [one] In spel { $games } zijn je 30 dagen op, dus de computer speelt voor je.
       *[other] In de spellen { $games } zijn je 30 dagen op, dus de computer speelt voor je.
    }

## Privacy

button-privacy = Privacy
privacy =
    ## Privacy
    {""}**Wat ik bewaar.** Van elk spel: de server en het kanaal, de Discord-ID's en namen van de spelers, en elke handeling met het tijdstip. Van jou: je instellingen, je uitslagen en je antwoorden op de dagelijkse puzzels. De tekst van berichten lees of bewaar ik nooit.

    {""}**Waarom, en wie het ziet.** Het wordt alleen gebruikt voor je spellen en de statistieken van deze server. Wie deze bot beheert, kan het lezen, en het gaat naar niemand anders.

    {""}**Hoe lang.** Tot je het verwijdert, of tot 30 dagen nadat ik van een server ben gehaald. Daarna staat het nog een tijdje in back-ups. Als je het verwijdert, bewaar ik je ID in onleesbare vorm. Zo komen je gegevens niet terug uit een back-up, en blijf je uitgesloten waar je al was verwijderd of geen plek mocht nemen. Ook kun je de puzzels van die dag niet opnieuw doen.

    {""}**Een probleem melden?** Schrijf naar { $operator }, die deze bot beheert.
button-forget = Mijn gegevens verwijderen
forget-question = Je instellingen en puzzeluitslagen verwijderen, en je ID en namen uit alle spellen en uitslagen halen, op elke server? Je geeft daarmee je lopende spellen op; voor de anderen gaan ze door. Je kunt dit niet terugdraaien.
button-yes-forget = Ja, verwijderen
forgotten = Je gegevens zijn verwijderd. Berichten die al zijn geplaatst, blijven in Discord staan.

## Je spellen

games-heading = ## Je spellen
games-none = Je doet aan geen enkel spel mee. Open er een met `/fasttrack new`.
games-entry =
    { $count ->
        [0] - { $link } spel { $game }: { $state }
       *[other] - { $link } spel { $game } met { $people }: { $state }
    }
games-out-of-reach =
    { $lost ->
        [yes] - spel { $game }: ik kan het kanaal niet meer zien
       *[no] - spel { $game }: ik kan de server niet bereiken
    }
games-how-to-open = -# Open een spel om het hier te spelen, of om na afloop **Verloop** en **Analyse** te bekijken.
games-to-join = ### Open lobby's
button-game = Spel { $game }
button-more-games = Nog { $count }
state-parked = ligt stil, want { $why }
state-lobby = in de lobby
state-over = afgelopen
state-placed =
    { $shared ->
        [yes] afgelopen, en je werd gedeeld { $place }e van de { $sides }
       *[no] { $place ->
            [1] afgelopen, en **je werd eerste** van de { $sides }
           *[other] afgelopen, en je werd { $place }e van de { $sides }
        }
    }
state-paused = gepauzeerd
state-your-turn = **jouw beurt**
state-waiting = wacht op { $colours }
state-due = { $state }, de bedenktijd eindigt { $due }

## Statistieken

stats-heading = ## Fast Track op deze server: { $person }
stats-no-games = Nog geen spel uitgespeeld.
stats-totals = **Spellen:** { $games } · **Gewonnen:** { $wins } · **Pionnen geslagen:** { $captures }
stats-places = **Plaatsen:** { $places }
stats-place =
    { $place ->
        [1] 🥇 { $count }
        [2] 🥈 { $count }
        [3] 🥉 { $count }
       *[other] { $place }e: { $count }
    }
stats-time = **Gebruikelijke tijd per zet:** { $time }
stats-rival =
    { $games ->
        [one] - Tegen { $rival }: { $won } keer hoger en { $lost } keer lager geëindigd, in { $games } spel
       *[other] - Tegen { $rival }: { $won } keer hoger en { $lost } keer lager geëindigd, in { $games } spellen
    }
stats-rating = **Rating:** { $rating } (iedereen begint op 1000)
stats-on-leaderboard = **Op de ranglijst:** nummer { $place }
stats-leaderboard = ### Ranglijst: meeste overwinningen
stats-leader =
    { $person }: **{ $wins ->
        [one] { $wins } overwinning
       *[other] { $wins } overwinningen
    }** uit { $games ->
        [one] { $games } spel
       *[other] { $games } spellen
    }
stats-leader-rating = rating { $rating }
stats-no-leaders = Er is nog geen spel tussen leden uitgespeeld.

## Voor serverbeheerders

admin-settings =
    ## Instellingen van deze server
    {""}**Standaardregels:** { $rules }
    {""}**Standaardtempo:** { $pace }
    {""}**Standaardbedenktijd:** { $clock }
    {""}**Taal:** { $language }
    {""}**Spellen mogen in:** { $channels }
    {""}**Altijd threads gebruiken:** { $threads ->
        [yes] ja
       *[no] nee
    }
    {""}**Animaties:** { $motion ->
        [yes] ja
       *[no] nee
    }
    { $daily }
    -# Je wijzigt ze met de opties van deze opdracht. Lopende spellen houden hun regels.
admin-any-channel = elk kanaal
admin-no-games = Er loopt geen spel op deze server.
admin-games =
    { $count ->
        [one] ## { $count } lopend spel
       *[other] ## { $count } lopende spellen
    }
admin-game =
    { $stage ->
        [live] - Spel { $game } in { $channel }, live: { $people }
        [days] - Spel { $game } in { $channel }, meerdaags: { $people }
       *[lobby] - Spel { $game } in { $channel }, een lobby: { $people }
    }
admin-damaged-game = - Spel { $game }, dat beschadigd en onleesbaar is
admin-hidden-game = - Spel { $game }, in een kanaal dat jij of ik niet kan zien
admin-set-aside = Spel { $game } is opzijgezet, en het kanaal is weer vrij.
admin-not-open = Spel { $game } loopt niet op deze server.
button-end = Spel { $game } beëindigen
button-other-games = Andere spellen
admin-end-question = Dit spel beëindigen?
button-yes-end = Ja, beëindigen
admin-ended =
    { $lost ->
        [yes] Je hebt spel { $game } beëindigd, en het telt voor jou als verlies.
       *[no] Je hebt spel { $game } beëindigd.
    }
