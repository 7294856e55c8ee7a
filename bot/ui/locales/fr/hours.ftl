zone-suggestion = { $place } (il est { $time })
no-such-zone = Je ne connais pas ce lieu. Tapez une ville près de chez vous, un pays, ou un décalage comme `UTC+2`.
which-zone =
    Plusieurs fuseaux horaires sont possibles. Choisissez-en un dans la liste qui s'affiche quand vous tapez, par exemple :
    { $listing }
quiet-unreadable = Écrivez les heures calmes comme `22-8`, `22:30-07:00` ou `22h à 8h`, ou bien `non`.
quiet-half-marked = Mettez am ou pm aux deux heures, ou à aucune.
quiet-empty = Ces heures calmes commencent et finissent en même temps. Pour n'en avoir aucune, écrivez `non`.
quiet-too-long = Les heures calmes durent 12 heures au plus, et de { $start } à { $end }, c'est plus long. Utilisez le format 24 heures, comme `22h-8h`.
quiet-needs-zone = Pour les heures calmes, il me faut votre fuseau horaire : donnez `time_zone` dans la même commande.
no-such-hour = L'heure { $hour } n'existe pas.
