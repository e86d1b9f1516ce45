// Invented for the project, and typed as anyone might type a table of their own.

export const examples = {
  tomes: `title,apparent title,look,language,length,condition,legibility,madness,difficulty,complexity,mythos,sanity,spells,note,secret
The Tide Ledger,Harbour Accounts for 1871,"Green cloth, stiff with salt. The later pages are ruled in another ink.",English,4 h,worn,cramped,6,3,3,2,1/1d4,Call the Ebb (1d4),The last entry is dated next week.,no
De Ostiis,,"A squat folio with a hasp, and no keyhole.",Latin,8 h,sound,crabbed,3,10,9,6,1d4/2d6,Unlatch (1d6); Seal a Threshold (1d8),,no
The Beekeeper’s Last Summer,,A privately printed memoir that smells of wax.,English,2 h,pristine,clear,3,0,3,1,0/1d3,,The hives are drawn from inside.,no
Chants du Puits Sec,A Village Hymnal,"Pocket-sized, and always cold to the touch.",French,1 h,fragile,clear,12,5,6,3,1d3/1d6,Draw Up (1d6),,no
Tables of the Ninth Moon,,"Three hundred pages of figures, bound in boards.",German,16 h,sound,cramped,0,15,12,8,1d6/2d6,Fix the Hour (2d4),Needs an ephemeris.,no
Letters to a Drowned Sister,A Bundle of Letters,Forty letters in a ribbon. Half are the replies.,English,2 h,worn,crabbed,6,3,0,2,1/1d6,,,no
Περὶ Σιγῆς,On Silence,"Vellum, scraped and written over at least twice.",Greek,4 h,fragile,illegible,3,10,12,7,1d4/1d10,Hush (1d10),,no
A Guide to the Lesser Tunnels,,"A railway pamphlet, with a map that folds out too far.",English,10 min,sound,handsome,3,0,3,1,0/1,,Line 9 was never built.,no
The Ashgrove Minutes,Minutes of a Dining Club,"Six calf volumes, in eleven hands.",English,32 h,sound,cramped,3,5,6,5,1d3/1d8,Set a Place (1d6),,no
`,
  truths: `truth,owner,motes,upgrades,hidden powers,secret
I never leave a book unfinished,Mabel Quill,7,Rank 1,,no
My coat has one pocket more than yours,Mabel Quill,2,Tool,,no
Doors are a matter of opinion,Osric Vane,4,,,no
I owe the river a favour,Osric Vane,0,,,no
Nobody remembers the quiet one,Tam Linnet,9,Rank 2; Pass unseen,,no
I was right about the lighthouse,Tam Linnet,1,,,no
Every map is a promise,Ida Thorne,3,,,no
My grandmother taught me to lose gracefully,Ida Thorne,5,Rank 1,,no
The reading room that is only there on Thursdays,,0,,It lends out next week’s newspapers.,no
`,
  books: `title,subject,kind,levels,language,author,note,secret
De Flammis Minoribus,Ignem,art,0/6,Latin,Aldric of Vesoul,,no
The Patient Furnace,Ignem,art,6/12,Latin,Aldric of Vesoul,Scorched at one corner.,no
Wells and What They Keep,Aquam,art,3/9,Latin,Berthe the Lame,,no
A Ladder of Winds,Auram,art,8/20,Latin,Odo Corvinus,,no
On Beginning,Creo,art,2/7,Latin,Sister Ysolde,,no
The Anatomy of Sleep,Mentem,art,5/13,Greek,Kallinikos,On loan until midsummer.,no
Stones That Remember,Terram,art,4/10,Latin,Hob of the Quarry,,no
A Herbal for the Wary,Herbam,art,1/5,Occitan,Na Garsenda,,no
Customs of the Hill Folk,Faerie Lore,knowledge,3/15,Latin,Brother Emeric,,no
`,
  characters: `name,pow,edu,int,languages
Dr Ashby,11,20,16,"English, Latin 60, Greek 30"
Mabel Quill,16,13,14,"English, French 55"
`,
  notes: `date,title,text,days,repeat,secret
112-1-1,New Year,,1,yearly,no
112-1-4,Market day,,1,weekly,no
112-1-16,The salt caravan is due,It has been late three years running.,3,,no
`,
};

export type ExampleName = keyof typeof examples;
