## Überall

sorry = Bei mir ist etwas schiefgegangen. Ich habe es im Log vermerkt. Dein Spiel ist nicht verloren: `/fasttrack board` zeigt, wie es steht.
not-saved = Ich kann gerade nichts speichern, daher ist nichts passiert. Versuche es später noch einmal.
restarting = Ich starte gerade neu, daher ist nichts passiert. Versuche es in einer Minute noch einmal.
unknown-button = Diese Seite ist nicht mehr aktuell.
no-game-here = In diesem Kanal gibt es kein Spiel. Eröffne eines mit `/fasttrack new`.
no-such-game = Dieses Spiel ist nicht in diesem Kanal. Eröffne eines mit `/fasttrack new`.
game-lost = Dieses Spiel habe ich nicht mehr. Es wurde gelöscht oder ist neuer als die Sicherung, aus der ich wiederhergestellt wurde. Eröffne ein neues mit `/fasttrack new`.
game-damaged = Ich kann Spiel { $game } nicht lesen. Bitte die Person, die diesen Bot betreibt, `fasttrack doctor` auszuführen. Die Moderation kann das Spiel beenden, damit der Kanal frei wird.
game-set-aside = Spiel { $game } war beschädigt und wurde geschlossen. Eröffne ein neues mit `/fasttrack new`.
button-set-aside = Dieses Spiel beenden
board-is-ahead = Dieses Brett stimmt nicht mehr, denn das Spiel wurde auf eine ältere Sicherung zurückgesetzt. `/fasttrack board` zeigt, wie es jetzt steht.
too-many-requests = Einladungen, Angebote und Anfragen benachrichtigen andere, daher sind nur { $most } pro Stunde möglich. Versuche es später noch einmal.
cannot-share = Du darfst in diesem Kanal nicht schreiben, daher kann ich das nicht für dich teilen.
managers-only = Dafür brauchst du die Berechtigung **Server verwalten** oder **Nachrichten verwalten**.

## Wenn der Bot nicht senden kann

saved-not-posted = Alles ist gespeichert, aber ich kann hier nichts senden, denn { $why }. { $parked ->
        [yes] Behebe das und gib dann `/fasttrack board` ein.
       *[no] Ich versuche es wieder.
    }
cannot-open-here = Ich kann hier kein Spiel eröffnen, denn { $why }.
fault-no-access = ich sehe den Kanal nicht (erwähne mich in einem privaten Thread, um mich hinzuzufügen; in einem Sprachkanal brauche ich **Verbinden**)
fault-no-permission = ich darf keine Nachrichten mit Dateien senden
fault-locked = der Thread ist gesperrt
fault-deleted = mein Brett wird immer wieder gelöscht, vielleicht von einem anderen Bot
fault-error = bei mir ist etwas schiefgegangen (es steht im Log)
fault-passing = Discord nimmt meine Nachrichten nicht an

## Eine Lobby öffnen

channel-busy = In diesem Kanal gibt es schon ein Spiel. `/fasttrack board` holt es ans Ende des Chats.
channel-not-allowed = Auf diesem Server wird in { $channels } gespielt.
server-full = Dieser Server hat { $most } offene Spiele, mehr sind nicht möglich.
too-many-games = { $person } ist in { $most } offenen Spielen, mehr sind pro Person nicht möglich. `/fasttrack games` zeigt deine.
thread-needs-text-channel = Einen Thread kann ich nur in einem Textkanal öffnen. Lass `thread` hier weg.
thread-needs-permission = Dafür brauchst du hier die Berechtigung **Öffentliche Threads erstellen**.
thread-refused = Discord hat mich keinen Thread öffnen lassen. Versuche es später noch einmal.
permissions-missing = Ich brauche hier { $permissions }. Bitte die Moderation, das zu erlauben, und versuche es noch einmal.
permission-view_channel = **Kanal ansehen**
permission-send_messages = **Nachrichten senden**
permission-send_messages_in_threads = **Nachrichten in Threads senden**
permission-connect = **Verbinden**
permission-attach_files = **Dateien anhängen**
permission-create_public_threads = **Öffentliche Threads erstellen**

## In der Lobby

lobby-closed = Diese Lobby ist geschlossen. Öffne eine neue mit `/fasttrack new`.
already-started = Dieses Spiel hat schon begonnen. `/fasttrack board` holt das Brett ans Ende des Chats.
creator-only = Das kann nur, wer diese Lobby leitet: { $creator }.
creator-has-left = Wer diese Lobby geleitet hat, ist nicht mehr auf dem Server. Sie ging an die nächste Person oder wurde geschlossen, falls es keine gab. Versuche es noch einmal.
kicked-out = Du wurdest aus dieser Lobby entfernt. Um wieder mitzuspielen, bitte { $creator } um eine Einladung.
seated-already = Du hast schon einen Platz.
lobby-full = Alle { $seats } Plätze sind besetzt.
no-seat-to-leave = Du hast in dieser Lobby keinen Platz. Mit **Mitspielen** bekommst du einen.
join-to-add = Nur wer in der Lobby ist, kann jemanden dazuholen. Drücke zuerst **Mitspielen**.
guest-name-length = Der Name eines Handy-Gasts hat höchstens { $most } Zeichen.
guest-name-twice = Zwei deiner Handy-Gäste heißen gleich. Gib ihnen verschiedene Namen.
computer-added-already = Bei den Computern hat sich inzwischen etwas geändert, daher wurde keiner hinzugefügt. Drücke noch einmal, wenn du einen weiteren möchtest.
bots-not-invited = Bots kannst du nicht einladen. Computer findest du unter **Dazuholen**.
invited-already = Alle Gewählten hatten schon einen Platz oder eine Einladung. Daher wurde niemand benachrichtigt.
too-many-invited = Eine Lobby kann { $most } Personen einladen. **Mitspielen** drücken können trotzdem alle.
no-such-option = Diese Option gibt es nicht.
too-few-arms = { $colours } Farben brauchen mindestens { $colours } Arme.
seats-changed = Die Plätze haben sich inzwischen geändert. Drücke noch einmal **Optionen**.
too-few-players = Dieses Spiel braucht { $needed } besetzte Plätze und hat erst { $seats }. Warte, bis andere **Mitspielen** drücken, oder drücke **Dazuholen**.
too-many-players = Diese Teams haben { $needed } Plätze, besetzt sind aber { $seats }. Ändere unter **Optionen** die Teams oder entferne einen Platz.
lobby-keeps-changing = Die Lobby hat sich immer wieder geändert, während ich ihre Regeln ausprobiert habe. Das Spiel hat deshalb nicht begonnen. Drücke noch einmal.

## Am Zug

not-started = Dieses Spiel hat noch nicht begonnen.
game-over = Dieses Spiel ist zu Ende. Eröffne ein neues mit `/fasttrack new`.
not-playing = Du spielst hier nicht mit, darfst aber gern zuschauen.
game-is-paused = Dieses Spiel pausiert. Wer mitspielt, kann **Fortsetzen** drücken.
game-is-deserted = Dieses Spiel pausiert, solange niemand da ist. Drücke zuerst **Bin zurück**.
moved-on = Das Spiel ist schon weiter, daher ist nichts passiert. Es wartet auf { $waiting }.
not-your-turn = Du bist nicht dran. Das Spiel wartet auf { $waiting }.
not-offered = Das steht dir gerade nicht zur Wahl.
picked-already = Das hast du schon gewählt. Das Brett zeigt, wie es weitergeht.
throws-over = Diese Knobelrunde ist vorbei. Das Spiel wartet auf { $waiting }.
not-throwing = Um den ersten Zug knobelt nur, wer gleichauf liegt. Das Spiel wartet auf { $waiting }.
thrown-already = Du hast schon gewählt. Es bleibt geheim, bis alle gewählt haben.
move-is-final = Dieser Zug lässt sich nicht mehr zurücknehmen. Das Spiel wartet auf { $waiting }.
not-your-move = Das war der Zug von { $colour }, und sonst kann ihn niemand zurücknehmen.
no-cards = Du hast keine Handkarten.
card-not-playable = Diese Karte kannst du gerade nicht spielen.
hints-off = In diesem Spiel gibt es keine Tipps.
nothing-to-hint = Einen Tipp gibt es erst, wenn du einen Zug wählen musst.
nothing-to-do = Für dich gibt es gerade nichts zu tun. `/fasttrack board` zeigt, warum.
typed-unclear =
    { $matches ->
        [0] Das passt zu keiner deiner Aktionen, daher habe ich nichts getan.
       *[other] Das passt zu { $matches } deiner Aktionen, daher habe ich nichts getan.
    }
    { $listing }
not-this-lessons-move = Dieser Zug gehört nicht zu dieser Lektion.

## Rund ums Spiel

reposted-often = Ich habe dieses Brett gerade mehrmals gesendet. Versuche es in einer Minute noch einmal.
not-absent = Du bist weder abwesend noch auf Autopilot, daher bleibt alles, wie es ist.
nobody-to-skip = Gerade hält niemand das Spiel auf.
cannot-skip-yourself = Das Spiel wartet auf dich. Dieser Knopf ist für die anderen.
cannot-offer = Anbieten kannst du deinen eigenen Platz oder einen, dessen Bedenkzeit abgelaufen ist.
bots-not-substitutes = Ein Bot kann keine Vertretung sein. Mit **Aufgeben** geht dein Platz an einen Computer.
has-that-seat = { $person } hat diesen Platz schon.
played-another-side = { $person } hat für eine andere Seite gespielt und kann diesen Platz daher nicht übernehmen.
no-offer = Dir wird gerade kein Platz angeboten.
no-offer-to-drop = Es gibt kein Platzangebot, das dich betrifft.
moderator-replaces = Nur die Moderation („Nachrichten verwalten“) kann jemanden ersetzen.
moderator-aborts = Nur die Moderation („Nachrichten verwalten“) kann ein Spiel allein abbrechen.
seat-is-empty = Auf diesem Platz sitzt kein Mensch.
same-pace = So wird bereits gespielt.
league-game-goes-on = Ein Ligaspiel lässt sich weder pausieren noch zwischen live und mehreren Tagen umstellen, weil die anderen Tische darauf warten.
game-is-aside = Dieses Spiel hat seinen Kanal für ein anderes freigegeben. Darum kann es weder live gespielt noch übergeben werden.
game-is-played-out = Die Ligarunde ist vorbei, daher spielt der Computer dieses Spiel zu Ende.
paused-already = Dieses Spiel pausiert schon.
not-paused = Dieses Spiel pausiert nicht.
allowance-used = Du hast die { $days } Tage aufgebraucht, die eine Person ein Spiel anhalten darf.
over-already = Dieses Spiel ist schon zu Ende.
cannot-claim = Den Sieg kannst du erst beanspruchen, wenn alle Menschen auf der Gegenseite aufgegeben haben.
no-rematch = Hier wird keine Revanche angeboten. `/fasttrack new` öffnet eine Lobby.
rematch-is-for-players = Eine Revanche bekommt nur, wer mitgespielt hat. `/fasttrack new` öffnet eine Lobby.
too-few-to-keep-playing = In dem Spiel haben weniger als zwei Personen gezogen. **Revanche** lädt alle ein.
no-record = In diesem Kanal hat noch kein Spiel begonnen, also gibt es auch kein Protokoll.

## Einstellungen

away-too-long = Du kannst höchstens { $most } Tage abwesend sein.
too-many-channels = Die Liste fasst { $most } Kanäle. Entferne einen oder erlaube alle.
channel-not-listed = Dieser Kanal steht nicht auf der Liste. Nenne die Kanäle, in denen gespielt werden darf.
