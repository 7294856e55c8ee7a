## Berichten aan de eigenaar

alert-backup = **Ik kon vandaag geen back-up van de Fast Track-spellen maken.** De spellen gaan door, en ik probeer het elk uur opnieuw. Kijk op de computer waarop ik draai of er ruimte op de schijf is, en voer `fasttrack doctor` uit. De oorzaak staat in mijn logboek.
alert-crashes = **Fast Track is de afgelopen dag meerdere keren onverwacht gestopt.** Ik ben gecrasht, werd uitgezet of kon Discord niet bereiken, en start nu opnieuw. Lees op de computer waarop ik draai het einde van mijn logboek, en voer `fasttrack doctor` uit. Noemt het logboek geen oorzaak, controleer dan de stroom en het geheugen van die computer.
alert-damage = **Een deel van de opgeslagen gegevens van Fast Track is beschadigd.** Een spel of een instelling is onleesbaar, en de rest gaat door. Voer op de computer waarop ik draai `fasttrack doctor` uit. Dat vertelt wat er beschadigd is en hoe je het herstelt.
alert-disk = **Fast Track kan geen spellen opslaan,** dus niemand kan zetten. Waarschijnlijk is de schijf vol: maak ruimte vrij op de computer waarop ik draai. Is er wel ruimte, dan is mijn database alleen-lezen of in gebruik bij een ander programma. Controleer dat daar met `fasttrack doctor`, en start me opnieuw als ik ben gestopt.
alert-how-to-stop = -# Je krijgt dit als eigenaar van de bot, hoogstens één keer per dag. Met de instelling `FASTTRACK_ALERTS=off` zet je het uit.

## Een kanaal testen

check-post = De beheerder van Fast Track test dit kanaal. Dit is geen spel.
check-edited = De beheerder van Fast Track test dit kanaal. Dit bericht is bewerkt.
check-thread = Fast Track-test (mag weg)

## De demo

slash-skip = Zet de klok van de demo vooruit
slash-skip-hours = Hoeveel uur: 24 is een dag
demo-skipping = ⏩ { $hours } uur vooruitspoelen…
slash-go = Ga naar een thread, of terug naar het kanaal
slash-go-to = Kies uit de lijst
demo-no-thread = Die thread bestaat niet.
