% The negative adverbs are in adverbs.pl, with the places of the others.

% plain_negation(Adverb): what a verb gains before a negative word.

plain_negation(não).

% negative_word(Lemma): after the verb, it needs a negation before the verb.

negative_word([nenhum, ninguém, nada]).

% negative_ending(Word): so does a phrase in final form that ends in it (*em hipótese alguma*).

negative_ending([algum, alguma, nenhum, nenhuma, ninguém]).

% negative_focus(Word): so does a phrase that it opens (*não viu nem Rui*).

negative_focus([nem, 'nem mesmo', 'nem sequer', sequer]).

% affirms(Adverb): it opens with a negation, and denies nothing.

affirms(['não apenas', 'não obstante', 'não por acaso', 'não raro', 'não só', 'não somente']).

% negative_link(Link): *nada* needs no *não* after it (*sem dizer nada*).

negative_link(['antes de', 'antes que', sem, 'sem que']).

% negative_verb(Verb): it negates its infinitive or its subjunctive (*evitou dizer nada*).

negative_verb([duvidar, evitar, impedir, negar, proibir, recusar]).

% describes(Preposition): after a noun, a negative word in its phrase does not deny the verb.

describes(com).
