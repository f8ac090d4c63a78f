% conjunction_mood(Conjunction, Mood): its clause is always `subjunctive`, or is so when it speaks
% of what is `yet_to_happen` (*quando ela chegar*) or of a `condition` (*se ela quisesse*), or is
% `unreal` (*como se soubesse*).

conjunction_mood(['a fim de que', 'a menos que', 'a não ser que', 'ainda que', 'antes que',
    'até que', caso, conquanto, 'contanto que', embora, 'mesmo que', 'nem que', 'para que',
    'por mais que', 'se bem que', 'sem que'], subjunctive).
conjunction_mood(['à medida que', 'assim que', conforme, 'depois que', enquanto, 'logo que', quando,
    'sempre que'], yet_to_happen).
conjunction_mood(se, condition).
conjunction_mood('como se', unreal).

% question_word(Question, Words)

question_word(where, onde).
question_word(when, quando).
question_word(why, 'por que').
question_word(how, como).

% said_once(Preposition): not repeated before each member of a list.

said_once([entre, dentre]).

% takes_nominative(Preposition): followed by *eu*, not *mim*.

takes_nominative([como, conforme, exceto, fora, menos, salvo, segundo]).

% relative_que(Preposition): followed by *que* (*de que*); the others take *quem* or *o qual*.

relative_que([de, em]).

% relative_quem(Preposition): followed by *quem* for a person.

relative_quem([a, com, contra, para, por]).

% infinitive_link(Word): a conjunction that ends in this preposition takes an infinitive.

infinitive_link([a, ao, após, até, de, para, por, sem]).

% preposition_rank(Preposition, Rank): after a noun, phrases come in this order. Others rank 50.

preposition_rank(de, 0).
preposition_rank(a, 10).
preposition_rank([contra, entre, sobre], 20).
preposition_rank([com, para], 30).
preposition_rank(por, 40).
preposition_rank(em, 60).
preposition_rank([após, antes, até, depois, desde, durante], 70).

% time_word(Word): a phrase that ends in it says when, and comes last.

time_word([ano, dia, hoje, madrugada, manhã, mês, noite, ontem, quarta, quinta, segunda, semana,
    semestre, sexta, tarde, terça, trimestre]).

% takes_infinitive(Preposition): a clause that it introduces without *que* is infinitive.

takes_infinitive([a, após, até, de, em, para, por, sem]).

% name_particle(Word): it stays in lower case inside a name.

name_particle([a, as, com, da, das, de, do, dos, e, em, o, os, para, por, sobre,
               of, the, van, von]).

% coordinator(Name, Word): the word that joins the members of and/1, or/1 or but/1.

coordinator(and, e).
coordinator(or, ou).
coordinator(but, mas).

% complementiser(Word): opens a clause that is an object (*disse que saiu*).

complementiser(que).

% time_link(Conjunction, Tense): under a preterite, its clause has this tense unless one is stated.

time_link(['assim que', 'depois que', 'logo que', quando], preterite).
time_link(['à medida que', enquanto, 'sempre que'], imperfect).

% excludes(Conjunction): subjects that it joins may take a singular verb.

excludes([nem, ou]).

% not_contracted(Form, Lemma): the word that a form is when it only looks like a contraction.

not_contracted(nos, nós).
not_contracted(consigo, conseguir).
not_contracted([deste, desse], dar).
not_contracted(pelos, pelo).

% opens_correlative(Word): before the first of two clauses, it pairs with their conjunction.

opens_correlative([não, nem, ora, ou, quer, seja, tanto]).

% bounding_preposition(Word): between another preposition and a number, it is an adverb.

bounding_preposition(até).

% cites(Link): a source comes after it, as in *segundo ele* and *conforme se lê*.

cites([segundo, conforme]).
