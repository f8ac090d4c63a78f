% adverb_place(Adverb, Place): where an adverb of the verb group goes. `early` ones precede the
% negation, in the order listed; `negative` ones precede the verb; `manner` ones precede a passive
% participle, and otherwise follow the verb, as `late` ones always do. Others follow the verb,
% unless the model prefers them earlier.

adverb_place([felizmente, infelizmente, geralmente, normalmente, frequentemente], early).
adverb_place([talvez, provavelmente, certamente, possivelmente, realmente, simplesmente, finalmente,
    então, agora, também, até, ainda, já, só, somente, apenas, praticamente, quase, sempre,
    raramente, dificilmente], early).
adverb_place([nem, não, nunca, jamais, sequer, tampouco], negative).
adverb_place([muito, bastante, tão, pouco, mais, menos, bem, mal, melhor, pior], manner).
adverb_place([aqui, aí, ali, lá, cá, fora, dentro, perto, longe, atrás, adiante, acima, abaixo,
    cedo, tarde, demais, depressa, devagar, assim, junto, tanto, mesmo, hoje, ontem, amanhã,
    anteontem], late).

% intensifier(Adverb): precedes another adverb (*muito bem*).

intensifier([muito, bastante, tão, bem, mais, menos]).

% subjunctive_adverb(Adverb): its verb is subjunctive.

subjunctive_adverb(talvez).

% qualifies_predicate(Adverb): follows a copula, where it is early with other verbs.

qualifies_predicate([apenas, praticamente, quase, só, somente]).

% before_phrase(Adverb): it follows a verb, but precedes a noun or an adjective (*mesmo sem ele*).

before_phrase([mesmo, 'até mesmo', 'nem mesmo', 'cada vez', 'em especial', 'em particular']).

% like_adjective(Adverb): stands between a determiner and its noun (*o então ministro*).

like_adjective(então).

% locates(Adverb): it says where or when, so it never follows *em*.

locates([aqui, aí, ali, lá, cá, onde, fora, dentro, perto, longe, agora, hoje, ontem, anteontem,
    amanhã, 'depois de amanhã']).

% points_to_place(Adverb): nor does it follow *a* (*chegou aqui*).

points_to_place([aqui, aí, ali, lá, cá]).

% after_measure(Adverb): it follows a noun, which says how much (*três anos depois*).

after_measure([antes, depois, após]).

% bounds(Adverb): before a word that quantifies/1, it follows the preposition (*com quase todos*).

bounds([quase, praticamente, 'ao menos', 'pelo menos', 'no máximo', 'no mínimo']).
quantifies([todo, tudo, nenhum, nada, ninguém, um, algum, qualquer, metade]).

% adverbial_locution(Words): one adverb, which treebanks take apart.

adverbial_locution(['ainda assim', 'ainda mais', 'ao menos', 'até mesmo', 'às vezes', 'cada vez',
    'em especial', 'em particular', 'mais uma vez', 'mesmo assim', 'muitas vezes', 'nem mesmo',
    'nem sequer', 'no máximo', 'no mínimo', 'pelo menos', 'por exemplo', 'quase sempre',
    'um pouco', 'um tanto']).
