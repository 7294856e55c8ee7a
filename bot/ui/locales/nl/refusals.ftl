## Overal

sorry = Er ging bij mij iets mis, en dat staat in mijn logboek. Je spel is veilig: met `/fasttrack board` zie je hoe het ervoor staat.
not-saved = Ik kan nu niets opslaan, dus er is niets gebeurd. Probeer het straks opnieuw.
restarting = Ik ben aan het herstarten, dus er is niets gebeurd. Probeer het over een minuut opnieuw.
unknown-button = Die pagina is verouderd.
no-game-here = Er is geen spel in dit kanaal. Open er een met `/fasttrack new`.
no-such-game = Dat spel staat niet in dit kanaal. Open er een met `/fasttrack new`.
game-lost = Dat spel heb ik niet meer. Het is verwijderd, of het is nieuwer dan de back-up waarnaar ik ben teruggezet. Open een nieuw spel met `/fasttrack new`.
game-damaged = Ik kan spel { $game } niet lezen. Vraag de beheerder van deze bot om `fasttrack doctor` te proberen. Een moderator kan het spel beëindigen om dit kanaal vrij te maken.
game-set-aside = Spel { $game } was beschadigd en is gesloten. Open een nieuw spel met `/fasttrack new`.
button-set-aside = Dit spel beëindigen
board-is-ahead = Dat bord loopt voor op het spel, want dat is teruggezet naar een back-up. Met `/fasttrack board` zie je hoe het er nu voor staat.
too-many-requests = Van een uitnodiging, aanbod of verzoek krijgen mensen een seintje, dus je kunt er { $most } per uur sturen. Probeer het later opnieuw.
cannot-share = Je mag in dit kanaal niets plaatsen, dus ik kan dat niet voor je delen.
managers-only = Daarvoor heb je het recht **Server beheren** of **Berichten beheren** nodig.

## Als de bot niets kan plaatsen

saved-not-posted = Alles is opgeslagen, maar ik kan hier niets plaatsen: { $why }. { $parked ->
        [yes] Los dat op en gebruik dan `/fasttrack board`.
       *[no] Ik probeer het straks opnieuw.
    }
cannot-open-here = Ik kan hier geen spel openen: { $why }.
fault-no-access = ik kan het kanaal niet zien (vermeld me in een privéthread om me toe te voegen; in een spraakkanaal heb ik **Verbinden** nodig)
fault-no-permission = ik mag geen berichten met bestanden sturen
fault-locked = de thread is vergrendeld
fault-deleted = mijn bord wordt steeds verwijderd, misschien door een andere bot
fault-error = er ging bij mij iets mis, en dat staat in mijn logboek
fault-passing = Discord neemt mijn berichten niet aan

## Een lobby openen

channel-busy = In dit kanaal loopt al een spel. Met `/fasttrack board` haal je het hierheen.
channel-not-allowed = Op deze server wordt gespeeld in { $channels }.
server-full = Op deze server lopen { $most } spellen, en meer kan niet.
too-many-games = { $person } doet mee aan { $most } lopende spellen, en meer kan niet per persoon. Je eigen spellen zie je met `/fasttrack games`.
thread-needs-text-channel = Ik kan alleen in een tekstkanaal een thread openen. Laat `thread` hier weg.
thread-needs-permission = Daarvoor heb je hier het recht **Openbare threads maken** nodig.
thread-refused = Discord liet me geen thread openen. Probeer het straks opnieuw.
permissions-missing = Ik heb hier { $permissions } nodig. Vraag een moderator om dat toe te staan, en probeer het opnieuw.
permission-view_channel = **Kanaal bekijken**
permission-send_messages = **Berichten verzenden**
permission-send_messages_in_threads = **Berichten in threads verzenden**
permission-connect = **Verbinden**
permission-attach_files = **Bestanden bijvoegen**
permission-create_public_threads = **Openbare threads maken**

## In de lobby

lobby-closed = Deze lobby is gesloten. Open een nieuwe met `/fasttrack new`.
already-started = Dit spel is al begonnen. Met `/fasttrack board` haal je het bord naar je toe.
creator-only = Dat kan alleen { $creator }, die deze lobby beheert.
creator-has-left = Wie deze lobby beheerde, heeft de server verlaten. De lobby is nu van de volgende speler, of gesloten als die er niet was. Probeer het opnieuw.
kicked-out = Je bent uit deze lobby gehaald. Wil je weer meedoen, vraag { $creator } dan om een uitnodiging.
seated-already = Je hebt al een plek.
lobby-full = Alle { $seats } plekken zijn bezet.
no-seat-to-leave = Je hebt geen plek in deze lobby. Druk op **Meedoen** om er een te nemen.
join-to-add = Alleen wie in de lobby zit, kan een speler toevoegen. Druk eerst op **Meedoen**.
guest-name-length = De naam van een gastspeler heeft hoogstens { $most } tekens.
guest-name-twice = Twee van je gastspelers hebben dezelfde naam. Geef ze elk een eigen naam.
computer-added-already = De computers zijn intussen gewijzigd, dus ik heb er geen toegevoegd. Druk nog eens als je er een bij wilt.
bots-not-invited = Bots kun je niet uitnodigen. Onder **Speler erbij** vind je computers.
invited-already = Wie je koos, heeft al een plek of een uitnodiging gehad, dus niemand kreeg een seintje.
too-many-invited = Een lobby kan { $most } mensen uitnodigen. Iedereen kan nog wel op **Meedoen** drukken.
no-such-option = Die optie bestaat niet.
too-few-arms = Voor { $colours } kleuren zijn minstens { $colours } armen nodig.
seats-changed = De plekken zijn intussen gewijzigd. Open **Opties** opnieuw.
too-few-players = Voor dit spel zijn { $needed } spelers nodig, en er zijn er nu { $seats }. Wacht tot anderen op **Meedoen** drukken, of druk op **Speler erbij**.
too-many-players = Voor deze teams zijn { $needed } spelers nodig, en er zijn er { $seats }. Wijzig de teams of haal een plek weg onder **Opties**.
lobby-keeps-changing = De lobby bleef veranderen terwijl ik de regels uitprobeerde, dus het spel is niet begonnen. Druk nog een keer.

## Een beurt spelen

not-started = Dit spel is nog niet begonnen.
game-over = Dit spel is afgelopen. Begin een nieuw spel met `/fasttrack new`.
not-playing = Je doet niet mee aan dit spel, maar je mag gerust meekijken.
game-is-paused = Dit spel is gepauzeerd. Elke speler kan op **Hervatten** drukken.
game-is-deserted = Dit spel is gepauzeerd zolang iedereen afwezig is. Druk eerst op **Ik ben terug**.
moved-on = Het spel is al verder, dus die knop deed niets. Het wacht nu op { $waiting }.
not-your-turn = Je bent niet aan de beurt. Het spel wacht op { $waiting }.
not-offered = Dat kun je nu niet kiezen.
picked-already = Dat heb je al gekozen. Op het bord zie je hoe het verdergaat.
throws-over = Die ronde steen, papier, schaar is voorbij. Het spel wacht op { $waiting }.
not-throwing = Alleen wie nog gelijk staat, doet mee met steen, papier, schaar. Het spel wacht op { $waiting }.
thrown-already = Je hebt al gekozen, en dat blijft geheim tot iedereen klaar is.
move-is-final = Die zet kan niet meer worden teruggenomen. Het spel wacht op { $waiting }.
not-your-move = Alleen { $colour }, die de zet deed, kan hem terugnemen.
no-cards = Je hebt geen kaarten in je hand.
card-not-playable = Die kaart kun je nu niet spelen.
hints-off = In dit spel staan hints uit.
nothing-to-hint = Je hoeft nog geen zet te kiezen.
nothing-to-do = Je hoeft nu niets te doen. Met `/fasttrack board` zie je waarom.
typed-unclear =
    { $matches ->
        [0] Dat hoort niet bij je keuzes, dus ik heb niets gedaan.
       *[other] Dat past bij { $matches } van je keuzes, dus ik heb niets gedaan.
    }
    { $listing }
not-this-lessons-move = Die zet hoort niet bij deze les.

## Rond het spel

reposted-often = Ik heb dit bord net al een paar keer geplaatst. Probeer het over een minuut opnieuw.
not-absent = Je bent niet afwezig en speelt niet op de autopiloot, dus er is niets veranderd.
nobody-to-skip = Niemand houdt het spel nu op.
cannot-skip-yourself = Het spel wacht op jou. Die knop is voor de anderen.
cannot-offer = Je kunt je eigen plek aanbieden, of die van iemand die te laat is.
bots-not-substitutes = Een bot kan niet invallen. Met **Opgeven** geef je je plek aan een computer.
has-that-seat = { $person } heeft die plek al.
played-another-side = { $person } heeft voor een andere partij gespeeld en kan deze plek dus niet overnemen.
no-offer = Er is je geen plek aangeboden.
no-offer-to-drop = Er is geen aanbod dat over jou gaat.
moderator-replaces = Alleen een moderator (Berichten beheren) kan een speler vervangen.
moderator-aborts = Alleen een moderator (Berichten beheren) kan een spel zonder de anderen afbreken.
seat-is-empty = Op die plek zit geen mens.
same-pace = Het spel wordt al zo gespeeld.
league-game-goes-on = Een competitiespel kun je niet pauzeren of laten wisselen tussen live en meerdaags, want de andere tafels wachten erop.
game-is-aside = Dit spel heeft plaatsgemaakt in het kanaal, dus het kan niet live verder en niet worden overgedragen.
game-is-played-out = De competitieronde is voorbij, dus de computer speelt dit spel uit.
paused-already = Dit spel is al gepauzeerd.
not-paused = Dit spel is niet gepauzeerd.
allowance-used = Je mag een spel { $days } dagen stilleggen, en die dagen zijn op.
over-already = Dit spel is al afgelopen.
cannot-claim = Je kunt de winst pas opeisen als alle menselijke tegenstanders hebben opgegeven.
no-rematch = Hier is geen revanche mogelijk. Met `/fasttrack new` open je een lobby.
rematch-is-for-players = Een revanche is voor de spelers van dit spel. Met `/fasttrack new` open je een lobby.
too-few-to-keep-playing = In dat spel hebben minder dan twee mensen een zet gedaan. **Revanche** nodigt iedereen uit.
no-record = In dit kanaal is nog geen spel begonnen, dus er is nog geen spelverslag.

## Instellingen

away-too-long = Je kunt hoogstens { $most } dagen afwezig zijn.
too-many-channels = Er passen { $most } kanalen in de lijst. Haal er een weg, of sta ze allemaal toe.
channel-not-listed = Dat kanaal staat niet in de lijst. Noem de kanalen waarin gespeeld mag worden.
