### The slash commands' descriptions, of at most 100 characters each.
### The names of commands and options are the same in every language.

slash-fasttrack = Play Fast Track
slash-new = Open a lobby for a new game
slash-new-rules = Which version to play
slash-new-house = House rules: a preset, rules that were saved, or a rules code
slash-new-pace = In one sitting, or a move at a time over days
slash-new-thread = Give the game a thread of its own
slash-new-invite = A member to invite
slash-new-players = Start by itself once this many are seated
slash-play = Flip, roll, throw or move, without the buttons
slash-play-action = Pick from the list, and type to narrow it
slash-board = Post the board afresh, below the chat
slash-board-text = Privately describe it in words instead, for a screen reader
slash-games = Your games, and the lobbies that you can join
slash-daily = Five puzzles a day: find the best move
slash-away = Go on holiday from all your games, or come back
slash-away-days = How long for; 0 to come back
slash-away-meanwhile = What your games do
slash-away-stop = Stop my clocks
slash-away-computer = The computer plays for me
slash-settings = Your time zone, quiet hours, reminders and more
slash-settings-time-zone = Type a big city near you
# Its last word is one of typed-off.
slash-settings-quiet-hours = No pings or deadlines then: 22-8, 10pm-8am, or off
slash-stats = Games, wins and captures here, and the leaderboard
slash-stats-player = Whose figures; your own unless you say
slash-rules = What each card or roll does, and the rulings
slash-rules-topic = One rule, with a picture
slash-help = How to play, and every command
slash-export = Get the record of this channel's current or latest game
slash-league-new-language = The language of its standings and tables: the server's unless you say

slash-admin = Manage Fast Track in this server
slash-admin-settings = Show or change this server's defaults and channels
slash-admin-settings-rules = The rules of a new game, unless its creator picks others
slash-admin-settings-house = Or house rules for a new game: a preset, rules that were saved, or a rules code
slash-admin-settings-pace = The pace of a new game
slash-admin-settings-clock = The turn clock of a new game
slash-admin-settings-language = The language of what channels see, unless a game has its own
# A choice for that option, beside the languages.
slash-admin-settings-language-default = Whichever the bot's host has set
slash-admin-settings-allow-channel = Add a channel to those that may host games
slash-admin-settings-remove-channel = Take a channel off that list
slash-admin-settings-allow-all = Empty that list, so that any channel may host games
slash-admin-settings-always-threads = Give every game a thread of its own
slash-admin-settings-motion = Let boards play what has happened. If False, they are still pictures
slash-admin-settings-daily-channel = Post the daily puzzles here each morning, pinging nobody
slash-admin-settings-daily-off = Stop the post about the daily puzzles
slash-admin-games = List this server's open games, and end any of them
