more-heading =
    { $rated ->
        [yes] **Spel { $game }** · { $summary } · Voor de rating
       *[no] **Spel { $game }** · { $summary }
    }
button-pause = Pauzeren
button-offer-seat = Plek aanbieden
button-withdraw-offer = Aanbod intrekken
button-ending =
    { $voting ->
        [yes] Stemmen over afbreken
       *[no] Opgeven of afbreken
    }
ways-to-end = Met **Opgeven** geef je je plek aan een computer. **Afbreken** stopt het spel voor iedereen, als iedereen akkoord gaat.
button-abort = Afbreken
button-agree = Akkoord, afbreken
button-agree-and-lose = Akkoord, afbreken en ik verlies
button-refuse = Niet afbreken
button-resign = Opgeven
button-replace = Speler vervangen
button-abort-now = Afbreken zonder stemming
button-fair-draws = Eerlijk spel
button-export = Spelverslag downloaden

## Weet je het zeker?

sure-resign =
    { $last ->
        [yes] Opgeven? Je bent de laatste mens in dit spel, dus het stopt dan. Het telt voor jou als verlies, tenzij je invaller bent. Je kunt dit niet terugdraaien.
       *[no] Opgeven? Een computer neemt het over. Het telt voor jou als verlies, tenzij je invaller bent. Je kunt dit niet terugdraaien.
    }
sure-resign-guests = Je gastspelers gaan met je mee.
sure-abort = Het spel afbreken?
sure-abort-now = Het spel nu afbreken? Je kunt dit niet terugdraaien.
sure-must-agree =
    { $count ->
        [0] Het gebeurt meteen.
        [one] { $people } moet ook akkoord gaan.
       *[other] { $people } moeten ook akkoord gaan.
    }
sure-abort-is-loss = Het spel telt voor de rating en een tegenstander is afwezig. Het telt dus voor jou als verlies, tenzij die partij akkoord gaat.
sure-abort-alone-is-loss = Het spel telt voor de rating en een tegenstander is niet akkoord gegaan, dus het telt voor jou als verlies.
button-yes-resign = Ja, opgeven
button-yes-abort = Ja, afbreken

## Invallers

which-seat = Welke plek?
which-substitute = Wie moet de plek van { $colour } overnemen? De invaller krijgt één seintje en moet akkoord gaan.
menu-substitute = Kies een invaller
button-give-to-computer = Aan een computer geven

## Als het gebeurd is

done-offer = De plek van { $colour } is aangeboden aan { $to }.
done-accept = De plek is van jou.
done-drop-offer = Het aanbod is ingetrokken.
done-replace =
    { $ended ->
        [yes] Dat was de laatste mens in dit spel, dus het is afgelopen.
       *[no] Een computer speelt nu voor { $colour }.
    }
done-resign = Je hebt opgegeven.
done-come-back = Welkom terug.
done-pause = Het spel is gepauzeerd. Elke speler kan het hervatten.
done-resume =
    { $deserted ->
        [yes] Iedereen is afwezig of speelt op de autopiloot, dus het spel wacht tot iemand op **Ik ben terug** drukt.
       *[no] Het spel gaat verder.
    }
done-claim = Je hebt de winst opgeëist.
done-vote = Op het bord staat nu de vraag aan de anderen.
done-refuse = Het spel gaat gewoon verder.
done-abort =
    { $lost ->
        [yes] Het spel is afgebroken en telt voor jou als verlies.
       *[no] Het spel is afgebroken.
    }
