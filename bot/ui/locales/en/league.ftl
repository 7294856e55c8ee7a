### Leagues. $name is a league's name. $points is a figure that is already written out.

## The slash commands' descriptions, of at most 100 characters each.

slash-league = Run a season of several tables and rounds
slash-league-new = Post a league's sign-up in this channel, for 4 to 128 entrants
slash-league-new-name = What the league is called
slash-league-new-rounds = How many rounds everybody plays: 3 unless you say
slash-league-new-table-size = The most players at a table: 4 unless you say
slash-league-new-final = Have the leaders play a final for the title
slash-league-new-rules = A version, a preset, saved rules or a rules code
slash-league-new-marbles = Marbles each: fewer make shorter games
slash-league-new-pace = A move at a time over days, unless you say
slash-league-new-clock = How long each turn may take
slash-league-show = See this channel's league, and your place in it
slash-league-export = Get this channel's league as a file

## The sign-up

league-title = ## 🏆 { $name }
league-plan =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } at tables of { $size ->
        [2] 2
       *[other] up to { $size }
    }{ $final ->
        [yes] , then a final
       *[no] {""}
    }. { $organiser } is the organiser.
league-entrants =
    { $count ->
        [0] Nobody has joined yet.
        [one] **1 entrant:** { $people }
       *[other] **{ $count } entrants:** { $people }
    }
league-others =
    { $count ->
        [one] 1 other
       *[other] { $count } others
    }
league-needs =
    { $count ->
        [one] It needs one more to start.
       *[other] It needs { $count } more to start.
    }
league-ready =
    { $room ->
        [0] It is full, and { $organiser } can start it.
       *[other] { $organiser } can start it, and there is room for { $room } more.
    }
# $date is a day and an hour, and $at reads like "in 3 days".
league-starts = 🗓️ It starts by itself on { $date }, { $at }.
league-repeats = 🔁 Seasons follow one another, until one has fewer than { $fewest } entrants.
# $plan is league-plan and $title is league-title-rule. With those it must fit 2,000 characters.
league-help =
    {"### How this league works"}
    { $plan }

    {"**Rounds.**"} The first is drawn by lot. After that you sit with people on similar points, and with new opponents wherever that can be done. Each table is a thread, and a round starts when the last one ends.

    {"**Points.**"} At any table, first gets 6 and last gets 0, with the rest evenly spaced. Those who finish level share. A bye or a void table gives 3. Ties in the standings go to whoever's opponents scored more, on average, at other tables. { $final ->
        [yes] The leaders then fill one table for the final, whose winner is the champion.
       *[no] Whoever tops the standings after the last round is the champion.
    }

    {"**Your seat scores for you,**"} even if a substitute or the computer finishes the game. If you resign you take the last place that is left, and keep it even if the table is then replayed or void.

    {"**Nobody can stall a round.**"} There is no pause, change of pace or hint, and the computer plays for you during a holiday. The organiser can end a round after a warning, and the computer then plays out what is left. It picks its moves at random, so it pays to make your own.

    {"**Coming and going.**"} You can join late, or leave and come back. A round that you miss scores 0. If you make no move in a round, you are left out until you join again. { $title }
league-title-rule = The title cannot go to somebody who has left, or who never moved all season.
league-opened = The sign-up is open. You need not play: press **Join** if you want to, and **Start** when everybody is in.
league-joined =
    { $late ->
        [yes] You are in, from the next round. I will ping you when your table is ready.
       *[no] You are in. I will ping you when your first table is ready.
    }
league-left =
    { $playing ->
        [yes] You are out from the next round, and cannot win the title. Your game in this round still counts, so finish it or resign it. **Join** brings you back.
       *[no]
            { $begun ->
                [yes] You have left the league, and cannot win the title. **Join** brings you back.
               *[no] You have left the league. **Join** brings you back.
            }
    }

## Where it has got to. The picture has these too, so they have no formatting.

league-signing-up = Open for sign-up
league-seating =
    { $final ->
        [yes] Seating the final
       *[no] Seating round { $round }
    }
league-in-round =
    { $tables ->
        [one] Round { $round } of { $rounds }
       *[other] Round { $round } of { $rounds } · { $done } of { $tables } tables finished
    }
league-in-final = The final is being played
league-is-over = The season is over
league-is-won =
    { $count ->
        [one]
            { $final ->
                [yes] Champion: { $people }, who won the final
               *[no] Champion: { $people }
            }
       *[other] Champions: { $people }
    }
league-is-cancelled = This league was called off

## The standings

league-champions =
    { $count ->
        [one] **{ $people } is the champion.**
       *[other] **{ $people } share the title.**
    }
# $at reads like "in 5 hours".
league-round-ends = The round ends { $at }. The computer then plays out what is left.
league-playing-out = Time is up, and the computer is playing out what is left.
league-waiting =
    { $final ->
        [yes] The final waits for somebody who was left out to join again. It starts { $at } at the latest.
       *[no] The next round waits for those who were left out to join again. It starts { $at } at the latest.
    }
league-stuck =
    { $fault ->
        [passing] ⚠️ Discord is not taking my messages or new threads just now. I will keep trying.
       *[other] ⚠️ I need **View Channel**, **Send Messages**, **Attach Files**, **Read Message History** and **Create Public Threads** here. The league waits, and nothing is lost.
    }
# $tables lists league-table-short, and $why is a fault- message.
league-thread-stuck =
    { $fault ->
        [locked] ⚠️ I cannot post at { $tables }: the thread is locked. A moderator can unlock it. No clock runs there meanwhile.
        [no-permission] ⚠️ I cannot post at { $tables }: I need **Send Messages in Threads** and **Attach Files** in this channel. No clock runs there meanwhile.
       *[other] ⚠️ I cannot post at { $tables }: { $why }. No clock runs there meanwhile.
    }
league-unstuck = Nothing is stuck any more.
league-table =
    { $final ->
        [yes] Final
       *[no] Round { $round } · Table { $table }
    }
league-table-short = Table { $table }
# Here and below, $table is league-table or league-table-short, and $people lists players.
league-table-post = **{ $table }:** { $people }
# The name of a thread. $replay is "yes" if the table is being played again.
league-thread =
    { $replay ->
        [yes] { $name } · { $table } · Replay
       *[no] { $name } · { $table }
    }
league-table-playing =
    { $open ->
        [yes] 🎲 { $table }: { $people }
       *[no] ⏳ { $table }: { $people }
    }
league-table-aborted = ⚠️ { $table } was aborted: { $people }
league-table-unplayed = ➖ { $table }: nobody moved, so nobody scores ({ $people })
# $result lists league-scored.
league-table-decided =
    { $void ->
        [yes] ➖ { $table } is void: { $result }
       *[no] ✅ { $table }: { $result }
    }
# One of a list, in the order in which they finished. A final is not scored.
league-scored =
    { $scored ->
        [yes] { $person } **{ $points }**
       *[no] { $person }
    }
# They sit this round out.
league-bye = ☕ { $person } has a bye, worth { $points }.
league-substitute = -# { $person } stood in for { $player }.
league-corrected =
    { $count ->
        [one] -# The points include one correction, which is under **Results**.
       *[other] -# The points include { $count } corrections, which are under **Results**.
    }
league-correction =
    { $explained ->
        [yes] ✏️ { $by } corrected { $person }'s points by **{ $points }**: { $reason }
       *[no] ✏️ { $by } corrected { $person }'s points by **{ $points }**.
    }
league-top-shown = -# These are the top { $shown } of { $count }. **Standings** finds your place and your table.
league-alt = The standings, with each player's points. { $rows }
league-alt-row = { $place }: { $person }, { $points }.
league-corrections-heading = ### Corrections
league-round-heading =
    { $final ->
        [yes] ### Final
       *[no] ### Round { $round }
    }
# $points cannot select a plural, as it may be 1.5.
league-own-place =
    { $final ->
        [yes] Your place before the final: **{ $place }** of { $count }. Your points: **{ $points }**.
       *[no] Your place: **{ $place }** of { $count }. Your points: **{ $points }**.
    }
league-own-title = 👑 The title is yours.
league-own-table = You are playing at { $table }.
league-own-bye = You have a bye this round: no game, and { $points } points.
league-own-no-table =
    { $final ->
        [yes] You are not in the final.
       *[no] You have no table in this round, and are in from the next.
    }
league-own-absence =
    { $may_return ->
        [yes]
            { $never_moved ->
                [yes] You made no move in a round, so you are left out until you press **Join**.
               *[no] You are left out of the next round, unless you press **Join**.
            }
       *[no] You are left out of the rest of this season.
    }
league-exported = Here is **{ $name }**: every table, result and correction, and the standings.
league-export-alt = The league, as JSON

## In a table's thread

league-foot =
    { $final ->
        [yes] -# { $name } · Final · [Standings]({ $link })
       *[no] -# { $name } · Round { $round } · [Standings]({ $link })
    }
# $result lists league-scored.
league-table-points =
    { $unplayed ->
        [yes] Nobody moved, so everybody scores **0** and no rating changes.
       *[no] Points: { $result }.
    }
league-comes-next =
    { $what ->
        [round] Round { $round } follows when every table has finished.
        [final] The leaders play the final when every table has finished.
       *[title] The champion is named when every table has finished.
    }
league-after-final =
    { $unplayed ->
        [yes] Nobody moved in the final, so the standings decide the title.
       *[no] That ends the season. The final gives the title, and no points.
    }
league-after-abort = The organiser now chooses whether this table is replayed, or void.
league-not-counted = This game scores nothing in the league.

## In /fasttrack games and /fasttrack stats

# $progress is where it has got to, from above. A name is never a link's text: an emoji would break it.
league-listed =
    { $place ->
        [0] 🏆 { $name } · [{ $progress }]({ $link })
       *[other] 🏆 { $name } · [{ $progress }]({ $link }) · place { $place } of { $count }
    }
league-listed-more =
    { $count ->
        [one] -# And one more league.
       *[other] -# And { $count } more leagues.
    }
league-titles =
    { $count ->
        [one] 👑 Champion of { $names }
       *[other] 👑 { $count } league titles: { $names }
    }

## Announcements

league-news-round-ended = ### { $name }: round { $round } is over
league-leaders =
    { $count ->
        [one] { $people } leads, on { $points }.
       *[other] { $people } lead, on { $points }.
    }
league-news-bye = ☕ { $person }, you have a bye in round { $round } of **{ $name }**: no game, and { $points } points.
league-news-shut-out =
    { $count ->
        [one] { $people } cannot see this channel, and is left out until they can and press **Join**.
       *[other] { $people } cannot see this channel, and are left out until they can and press **Join**.
    }
league-news-champions =
    { $count ->
        [0] ## { $name } is over, with no champion
        [one] ## 👑 { $people } is the champion of { $name }!
       *[other] ## 👑 { $people } share the title of { $name }!
    }
league-news-ended-early = The season ended early, as too few players were left for another round.
league-news-cancelled =
    { $begun ->
        [yes] { $by } has called off **{ $name }**. Games under way can still be finished.
       *[no] { $by } has called off **{ $name }**.
    }
league-news-called-off =
    { $missed ->
        [yes] { $organiser }, I was offline when **{ $name }** was to start. The sign-up stays open: press **Start** when everybody is here.
       *[no] { $organiser }, **{ $name }** cannot start with fewer than { $fewest } entrants. The sign-up stays open until you press **Start**.
    }
league-news-closed =
    { $lapsed ->
        [yes] The sign-up for **{ $name }** has closed, as nobody has joined for { $days } days.
       *[no] **{ $name }** has fewer than { $fewest } entrants, so it is called off and the seasons stop here.
    }
league-news-round-ending = ⏰ { $by } is ending this round { $at }. The computer then plays out whatever is left.
league-news-aborted = { $organiser }, { $table } was aborted. Is it to be replayed, or void? Unless you choose, it becomes void { $at }.
league-news-replayed = { $by } has had **{ $table }** replayed.
league-news-voided =
    { $chosen ->
        [yes] { $by } has made **{ $table }** void. Its players tie, and anybody who resigned stays last.
       *[no] **{ $table }** was not played to a result, so it is void. Its players tie, and anybody who resigned stays last.
    }
league-news-left-out =
    { $final ->
        [yes] { $person }, you made no move in this game, so you are left out. To play in the final if your points get you there, press **Join again**.
       *[no] { $person }, you made no move in this game, so you are left out from here on. To play on with your points, press **Join again**.
    }
league-rejoin-by =
    { $final ->
        [yes] If they do, your seat is kept, but may go to somebody else { $at }.
       *[no] The league may go on without you { $at }.
    }
league-news-removed = { $by } has removed { $person } from **{ $name }**.
league-news-readmitted = { $by } has allowed { $person } to join **{ $name }** again.
league-news-stuck = { $organiser }, **{ $name }** is held up.
league-invitation = A new season is open: **{ $name }**. { $people }, press **Join** to play again.

## The organiser's page

league-organising =
    {"###"} Organising { $name }
    -# The channel sees whatever you do here.
league-menu-correct = Correct somebody's points
league-menu-remove = Remove an entrant
league-menu-readmit = Undo a removal
league-end-question = When is this round to end? Everybody who is still playing is warned now. At that time the computer plays out what is left, and the results count. This cannot be undone.
league-remove-question = Remove { $person } from this league? They are told. A game under way goes on, but they cannot join again or win the title unless you undo it.
league-cancel-question = Call off this league, with no champion? This cannot be undone.
league-cancel-done = The league is called off, and this channel is free for another.
league-ruled = Done. I am telling the channel.
# A form's title and its fields have at most 45 characters, and a note 100.
league-form-title = Points for { $person }
league-form-points = Points to add
league-form-points-note = Such as 2 or 1.5. To take some away, write -2.
league-form-reason = Why
league-form-reason-note = Everybody sees this.
league-form-day = Day
league-form-no-day = None: wait for Start
league-form-hour = Hour

## Buttons

button-league-standings = Standings
button-league-results = Results
button-league-export = Export
button-league-help = How it works
button-league-organise = Organise
button-league-return = Join again
button-league-next = Next season
button-league-start-day = Start day
# In button-switch, which adds on or off.
switch-league-repeats = Repeat seasons
button-league-retry = Try again
button-league-end-round = End the round
# $time is from lobby.ftl, such as "3 days". If that would need another case, write "Time left: …".
button-league-end-in = In { $time }
button-league-cancel = Call off the league
button-league-remove = Yes, remove
# Have it played again.
button-league-replay =
    { $final ->
        [yes] Replay the final
       *[no] Replay table { $table }
    }
button-league-void =
    { $final ->
        [yes] Void the final
       *[no] Void table { $table }
    }

## Refusals

permission-read_message_history = **Read Message History**
league-needs-text-channel = A league needs a text channel, since each of its tables is a thread there.
league-needs-name = Give the league a name.
league-channel-busy = This channel has a league already. `/fasttrack league show` finds it.
league-server-full = A server can have { $most } leagues at once. Finish one, or call one off.
league-none-here = This channel has no league. `/fasttrack league new` opens one.
league-lost = I have no record of that league here.
league-damaged = This league's record is damaged, and I have logged that. `/fasttrack league new` replaces it.
league-over = This league is over.
league-you-were-removed = You are out of this league, unless its organiser lets you back in.
league-joined-already = You are in this league already.
league-too-late =
    { $final ->
        [yes] The leaders are playing the final, so there is no round left to join.
       *[no] The last round has begun, so it is too late to join.
    }
league-full = This league is full: it takes { $most } entrants.
league-not-in = You are not in this league's next round, so there is nothing to leave.
league-organiser-only = Only the organiser, { $organiser }, or a moderator can do that.
league-started-already = This league has started already.
league-start-has-passed = That time has passed. Pick a later one.
league-too-few = A league needs { $fewest } entrants, and this one has { $count }.
league-round-not-on = That round is not being played.
league-round-ending-already = This round is being ended already.
league-table-settled = That table has been settled already.
league-no-points = This league has no standings.
league-not-an-entrant = { $person } is not in this league.
league-not-removed = { $person } has not been removed from this league.
league-pick-a-person = Pick a person, not a bot.
league-points-unreadable = Write the points as a number other than 0, from -{ $most } to { $most }, such as 2 or -1.5.
league-too-many-corrections = A league can have { $most } corrections.
league-one-seat = { $person } has a part in this round of the league already, and nobody may hold two seats.
