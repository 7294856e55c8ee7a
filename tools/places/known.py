"""What none of the public data says."""

# Everyday names of countries, besides those of CLDR and ISO 3166.
COUNTRIES = {
    "AE": "UAE, Emirates, Émirats, Emiratos, Emirados, Emiraten, EAU, VAE",
    "BA": "Bosnia, Bosnie, Bosnien, Bósnia",
    "BQ": "Bonaire, Saba, Sint Eustatius",
    "BY": "Weißrussland, Wit-Rusland, Bielorrússia",
    "CD": "Congo, Kongo, DRC, RDC, DR Congo, RD Congo, DR Kongo",
    "CG": "Congo, Kongo",
    "CI": "Ivory Coast, Costa de Marfil, Elfenbeinküste",
    "CZ": "Czech Republic, República Checa, República Tcheca",
    "DE": "BRD",
    "GB": "UK, Britain, Great Britain, Grande-Bretagne, Gran Bretaña, Großbritannien,"
    " Groot-Brittannië, Grã-Bretanha, England, Angleterre, Inglaterra, Engeland",
    "GF": "Guyane",
    "KR": "Korea, Corée, Corea, Coreia",
    "MK": "Macedonia, Macédoine, Mazedonien",
    "MM": "Burma, Birmanie, Birmania, Birma",
    "MX": "Méjico",
    "NL": "Holland, Hollande, Holanda",
    "PF": "Tahiti",
    "PS": "Palestine, Palestina",
    "RE": "Île de la Réunion",
    "SZ": "Swaziland",
    "TL": "East Timor",
    "TR": "Turkey",
    "TT": "Trinidad",
    "US": "US, USA, America, Amerika, The States, EE.UU., EUA, VS",
}
# And of their parts, by ISO 3166-2. The first is the one to show.
STATES = {
    "BE-VLG": "Flanders, Vlaanderen, Flandre, Flandern, Flandes",
    "BE-WAL": "Wallonia, Wallonie, Valonia",
    "CA-NL": "Newfoundland and Labrador, Newfoundland, Terre-Neuve",
    "CA-PE": "Prince Edward Island, PEI",
    "DE-NW": "North Rhine-Westphalia, NRW",
    "ES-CN": "Canary Islands, Canaries, Islas Canarias, Îles Canaries, Kanaren, Kanarische Inseln,"
    " Canarische Eilanden, Ilhas Canárias, Tenerife, Teneriffa, Gran Canaria, Lanzarote,"
    " Fuerteventura",
    "ES-IB": "Balearic Islands, Baleares, Balearen, Mallorca, Majorca, Majorque, Menorca",
    "ES-PV": "Basque Country, Euskadi",
    "GB-NIR": "Northern Ireland, Irlande du Nord, Irlanda del Norte, Irlanda do Norte,"
    " Nordirland, Noord-Ierland",
    "GB-SCT": "Scotland, Écosse, Escocia, Schottland, Schotland",
    "GB-WLS": "Wales, Pays de Galles, Gales, País de Gales",
    "MX-CMX": "Mexico City, CDMX",
    "MX-COA": "Coahuila",
    "MX-MEX": "Estado de México, Edomex",
    "MX-MIC": "Michoacán",
    "MX-VER": "Veracruz",
    "PT-20": "Azores, Açores, Azoren",
    "PT-30": "Madeira, Madère",
}
# Abbreviations, by CLDR's metazone.
TIMES = {"Europe_Central": "HEC HNEC HAEC MET MEZT", "Europe_Eastern": "HNEE HAEE OET"}

# Where a country has several clocks, each state's code in ISO 3166-2 and then in GeoNames. Those of
# the US are the same in both.
STATE_CODES = {
    "AU": "ACT=01 NSW=02 NT=03 QLD=04 SA=05 TAS=06 VIC=07 WA=08",
    "BR": "AC=01 AL=02 AP=03 AM=04 BA=05 CE=06 DF=07 ES=08 MS=11 MA=13 MT=14 MG=15 PA=16 PB=17"
    " PR=18 PI=20 RJ=21 RN=22 RS=23 RO=24 RR=25 SC=26 SP=27 SE=28 GO=29 PE=30 TO=31",
    "CA": "AB=01 BC=02 MB=03 NB=04 NL=05 NS=07 ON=08 PE=09 QC=10 SK=11 YT=12 NT=13",
    "CL": "AI=02 MA=10",
    "CN": "XJ=13",
    "ES": "IB=07 RI=27 MD=29 MC=31 NC=32 AS=34 CB=39 AN=51 AR=52 CN=53 CM=54 CL=55 CT=56 EX=57"
    " GA=58 PV=59 VC=60 CE=CE ML=ML",
    "ID": "AC=01 BA=02 BE=03 JK=04 JA=05 JT=07 JI=08 YO=10 KB=11 KS=12 KT=13 KI=14 LA=15 NB=17"
    " NT=18 ST=21 SG=22 SB=24 SU=26 MA=28 MU=29 JB=30 SA=31 SS=32 BT=33 GO=34 BB=35 PA=36 RI=37"
    " SN=38 PB=39 KR=40 SR=41 KU=42",
    "MX": "AGU=01 BCN=02 BCS=03 CAM=04 CHP=05 CHH=06 COA=07 COL=08 CMX=09 DUR=10 GUA=11 GRO=12"
    " HID=13 JAL=14 MEX=15 MIC=16 MOR=17 NAY=18 NLE=19 OAX=20 PUE=21 QUE=22 ROO=23 SLP=24 SIN=25"
    " SON=26 TAB=27 TAM=28 TLA=29 VER=30 YUC=31 ZAC=32",
    "PG": "NSB=07",
    "PT": "30=10 20=23",
    "RU": "AD=01 AL=03 ALT=04 AMU=05 ARK=06 AST=07 BA=08 BEL=09 BRY=10 BU=11 CE=12 CHE=13 CHU=15"
    " CU=16 DA=17 IN=19 IRK=20 IVA=21 KB=22 KGD=23 KL=24 KLU=25 KC=27 KR=28 KEM=29 KHA=30 KK=31"
    " KHM=32 KIR=33 KO=34 KOS=37 KDA=38 KGN=40 KRS=41 LEN=42 LIP=43 MAG=44 ME=45 MO=46 MOS=47"
    " MOW=48 MUR=49 NEN=50 NIZ=51 NGR=52 NVS=53 OMS=54 ORE=55 ORL=56 PNZ=57 PRI=59 PSK=60 ROS=61"
    " RYA=62 SA=63 SAK=64 SAM=65 SPE=66 SAR=67 SE=68 SMO=69 STA=70 SVE=71 TAM=72 TA=73 TOM=75"
    " TUL=76 TVE=77 TYU=78 TY=79 UD=80 ULY=81 VLA=83 VGG=84 VLG=85 VOR=86 YAN=87 YAR=88 YEV=89"
    " PER=90 KYA=91 KAM=92 ZAB=93",
}
# States that have a clock of their own, and no town big enough to show it.
STATE_ZONES = {
    "CA-NU": "America/Iqaluit America/Rankin_Inlet America/Cambridge_Bay",
    "EC-W": "Pacific/Galapagos",
    "NZ-CIT": "Pacific/Chatham",
}
# How the codes begin of states that are far from their country. Most are countries here.
OVERSEAS = (
    "CN-HK CN-MO CN-TW FR-97 FR-BL FR-CP FR-MF FR-NC FR-PF FR-PM FR-TF FR-WF"
    " NL-AW NL-BQ NL-CW NL-SX US-AS US-GU US-MP US-PR US-UM US-VI"
)
