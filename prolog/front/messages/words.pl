:- encoding(utf8).
:- module(prosa_message_words,
          [ word_reading/3,             % +Class, +Word, -Reading
            written_features/4,         % +Class, +Word, -Gender, -Number
            determiner_form/4,          % +Word, -Lemma, -Gender, -Number
            determiner_kind/2,          % +Word, -Kind
            contraction_of/3,           % ?Preposition, ?Determiner, +Word
            preposition/1,              % +Word
            participle/1,               % +Lemma
            unit_symbol/1,              % +Word
            one_gender/1,               % +Noun
            verb_and_clitic/3,          % +Word, -Verb, -Clitic
            host_and_pronoun/4          % +Word, -Verb, -Tense, -Pronoun
          ]).

/** <module> From a word of a template back to its lemma and features

A word comes in lower case, in whatever form the writer used. Its class is `verb`, `noun`,
`adjective` (participles too), `determiner` (pronouns too), `clitic`, or `title` for a noun that is
said of a person, and so is trusted to have both genders.
*/

:- use_module('../../context').
:- use_module('../../index').
:- use_module('../../memo').
:- use_module('../../morphology').
:- use_module('../../morphology/counts').
:- use_module('../../morphology/feminines').
:- use_module('../../morphology/letters').
:- use_module('../../morphology/noun_genders').
:- use_module('../../morphology/plurals').
:- use_module('../../morphology/readings').
:- use_module('../../spelling/enclisis').
:- use_module('../../spelling/spelling').
:- use_module('../../text').
:- use_module(verb_readings).

%!  word_reading(+Class, +Word, -Reading) is semidet.
%   Reading is reading(Lemma, Tag, Stated, Gender, Number), where the last two are as written.
%   Stated has the features that never change: a verb's tense, or a gender or number whose other
%   form Prosa cannot vouch for. Fails if the grammar would not give Word back.
word_reading(Class, Word, Reading) :-
    ( known(clipped(Word, Full)) -> true ; Full = Word ),
    memo(( \+ with_pronoun(Full), reading(Class, Full, Found) )),
    Reading = Found.

with_pronoun(Word) :-
    atomic_list_concat([_, Second|Rest], -, Word),
    ( known(weak_pronoun(Second)) ; known(enclitic_form(Second, _)) ),
    ( Rest == [] ; Rest = [Ending], mesoclitic_ending(Ending) ).

reading(verb, Word, reading(Lemma, verb, Stated, masc, Number)) :-
    verb_reading(Word, Lemma, Tense, Number, _),
    ( memberchk(verbform(_), Tense) -> Stated = Tense ; Stated = [verbform(fin)|Tense] ).
reading(clitic, Word, reading(Lemma, pron, [], Gender, Number)) :-
    (   Word == se
    ->  Lemma = se, Gender = masc, Number = sing
    ;   determiner_form(Word, o, Gender, Number)
    ->  Lemma = o
    ;   known(pronoun_forms(Lemma, Forms)), nth1(Index, Forms, Word),
        cell(Index, Gender, Number)
    ).
reading(Class, Short, reading(Noun, noun, [abbr(yes)], Gender, Number)) :-      % Sr, Dras
    memberchk(Class, [noun, title, adjective, determiner]),
    atom_concat(Short, '.', Dotted),
    member(Number-Fact, [sing-abbreviation(Full, Dotted, _), plur-abbreviation(Full, _, Dotted)]),
    known(Fact),
    any_fact(abbreviated_title(Noun)),
    member(Gender, [masc, fem]),
    inflect(Noun, noun, [gender(Gender)], Full).
reading(determiner, Word, Reading) :-
    (   determiner_form(Word, Lemma, Gender, Number)
    ->  Reading = reading(Lemma, det, [], Gender, Number)
    ;   reading(clitic, Word, Reading)
    ->  Word \== se
    ;   \+ known(determiner_class(Word, _)),                    % cada, mais
        reading(adjective, Word, Reading)
    ).
reading(adjective, Word, Reading) :-
    (   adjective_lemma(Word, Lemma, Gender, Number),
        inflect(Lemma, adj, [gender(Gender), number(Number)], Word),
        (   inflect(Lemma, adj, [gender(fem)], Lemma)
        ->  adjective_plural(Lemma)
        ;   two_genders(Lemma, Gender)
        )
    ->  Reading = reading(Lemma, adj, [], Gender, Number)
    ;   \+ seen(Word, [noun], 0),
        reading(noun, Word, Reading)                            % no *aplicativa*
    ).
reading(Class, Word, reading(Lemma, noun, Stated, Gender, Number)) :-
    memberchk(Class, [noun, title]),
    \+ known(fixed_pronoun(Word, _, _)),
    noun_reading(Word, Found, Reading, Count),
    ( Reading == either -> Gender = masc ; arg(1, Reading, Gender) ),
    ( Count == either -> Number = sing ; arg(1, Count, Number) ),
    inflect(Found, noun, [gender(fem)], Feminine),
    (   ( Feminine == Found -> Reading == either ; Class == title ; two_genders(Found, Gender) )
    ->  Lemma = Found, Fixed = []
    ;   inflect(Found, noun, [gender(Gender)], Lemma), Fixed = [gender(Gender)]
    ),
    inflect(Lemma, noun, [gender(Gender), number(Number)], Word),
    ( two_numbers(Lemma) -> Stated = Fixed ; append(Fixed, [number(Number)], Stated) ).

% A word of another language may be tagged as an adjective, but has no plural here: no *availables*.
adjective_plural(Lemma) :-
    (   known(adjective(Lemma, _)) ; adjective_by_suffix(Lemma) ; listed_gender(Lemma, either)
    ;   plural_of(Lemma, Plural), \+ count(Plural, all, 0)
    ;   \+ ends_in(Lemma, [le, y, ed, ing]), is_adjective(Lemma)
    ),
    !.

% The lexicon or the corpus has the gender that is not Written. Or else the word is hardly ever
% a noun, and its ending is one for qualities.
two_genders(Lemma, _) :-
    ( known(feminine(Lemma, _)) ; known(adjective(Lemma, _)) ; listed_gender(Lemma, either) ),
    !.
two_genders(Lemma, Written) :-
    atomic_list_concat([First, Second|Parts], -, Lemma),
    !,
    once(( member(Part, [First, Second|Parts]), \+ feminine_of(Part, Part),
           two_genders(Part, Written) )).
two_genders(Lemma, Written) :-
    \+ ends_in(Lemma, [mento]),
    feminine_of(Lemma, Feminine),
    selectchk(Written-Own, [masc-Lemma, fem-Feminine], [Gender-Other]),
    seen(Own, [noun(Written)], AsNoun),
    ( participle(Lemma) -> Columns = [all] ; Columns = [adj, noun(Gender)] ),
    seen(Other, Columns, Seen),
    (   Seen * 100 > AsNoun
    ;   Written == masc, AsNoun =:= 0, \+ known(fixed_pronoun(Lemma, _, _))
    ;   AsNoun < 3,
        ( participle(Lemma) ; adjective_by_suffix(Lemma) ; ending_class(Lemma, either)
        ; ends_in(Lemma, [inho, º]) )
    ),
    !.

% Where the plural is more than an s, a word that nobody has seen needs a native ending: no *admim*.
two_numbers(Lemma) :-
    inflect(Lemma, noun, [number(plur)], Plural),
    (   atom_concat(Lemma, s, Plural) ; Plural == Lemma ; known(plural(Lemma, _))
    ;   ends_in(Lemma, [ão, l, or, gem, ês, z]) ; sub_atom(Lemma, _, _, _, -)
    ;   forall(member(Form, [Lemma, Plural]), \+ count(Form, all, 0)) ; listed_gender(Lemma, _)
    ),
    !.

% How often the corpus has a word, in either number, under any of Columns.
seen(Singular, Columns, Total) :-
    plural_of(Singular, Plural),
    aggregate_all(sum(Count),
                  ( member(Form, [Singular, Plural]), member(Column, Columns),
                    count(Form, Column, Count) ),
                  Total).

cell(1, masc, sing).
cell(2, fem, sing).
cell(3, masc, plur).
cell(4, fem, plur).

%!  written_features(+Class, +Word, -Gender, -Number) is det.
%   The gender and number of Word as it stands. A word that shows no gender is masculine.
written_features(Class, Word, Gender, Number) :-
    (   (   Class == verb, verb_and_clitic(Word, Part, _) -> Its = verb
        ;   Class == determiner, contraction_of(_, Part, Word) -> Its = determiner
        ;   Class == determiner, host_and_pronoun(Word, _, _, Part) -> Its = clitic
        ;   Its-Part = Class-Word
        ),
        word_reading(Its, Part, reading(_, _, _, Found, Counted))
    ->  Gender-Number = Found-Counted
    ;   Gender-Number = masc-sing
    ).

adjective_lemma(Word, Lemma, Gender, Number) :-
    adjective_reading(Word, Found, Reading, Count),
    ( Count == either -> Number = sing ; Number = plur ),
    (   masculine_of(Found, Masculine),
        (   Reading = likely(fem, _)                                    % paga, salva
        ->  count(Masculine, all, Seen), Seen > 0
        ;   Reading == either, ends_in(Masculine, [o]),                 % surpresa
            count(Masculine, adj, Seen), count(Masculine, noun, AsNoun), Seen > max(2, AsNoun)
        )
    ->  Lemma = Masculine, Gender = fem
    ;   Lemma = Found,
        ( Reading = only(fem, _) -> Gender = fem ; Gender = masc )
    ).

%!  participle(+Lemma) is semidet.
participle(Lemma) :-
    ( ends_in(Lemma, [ado, ido, ído]) ; known(passive_participle(_, Lemma)) ),
    !.

%!  one_gender(+Noun) is semidet.
%   Noun keeps its gender whoever it is said of: *vítima*, but not *diretora* or *cliente*.
one_gender(Noun) :-
    word_reading(noun, Noun, reading(_, _, Stated, _, _)),
    memberchk(gender(_), Stated).

%!  determiner_form(+Word, -Lemma, -Gender, -Number) is semidet.
determiner_form(Word, Lemma, Gender, Number) :-
    indexed(determiner_cell, Word, [Cell|_]),
    Cell = cell(Lemma, Gender, Number).

determiner_cell(Word, cell(Lemma, Gender, Number)) :-
    any_fact(determiner(Lemma, Forms)),
    (   Forms == regular
    ->  cell(_, Gender, Number),
        inflect(Lemma, det, [gender(Gender), number(Number)], Word)
    ;   nth1(Index, Forms, Word),
        cell(Index, Gender, Own),
        ( Forms = [Same, _, Same, _] -> Number = plur ; Number = Own )          % ambos, dois
    ).

%!  determiner_kind(+Word, -Kind) is semidet.
%   Kind is `article` for the definite one, or else as in determiner_class/2.
determiner_kind(Word, Kind) :-
    ( determiner_form(Word, Lemma, _, _) -> true ; Lemma = Word ),
    (   Lemma == o
    ->  Kind = article
    ;   known(determiner_class(Lemma, Class))
    ->  Kind = Class
    ).

%!  contraction_of(?Preposition, ?Determiner, +Word) is semidet.
%   Word is how the two are written together, always (*do*) or by choice (*num*).
contraction_of(Preposition, Determiner, Word) :-
    once(contracted(Preposition, Determiner, [fuses(yes)], Word)).

%!  preposition(+Word) is semidet.
preposition(Word) :-
    once(known(preposition(Word))).

%!  unit_symbol(+Word) is semidet.
%   Word is *km* or *GB*, in lower case.
unit_symbol(Word) :-
    memo(( any_fact(unit_name(Symbol, _, _)), lower(Symbol, Word) )).

%!  verb_and_clitic(+Word, -Verb, -Clitic) is semidet.
%   Undoes enclisis: *enviaram-no* is *enviaram* and *o*, and *dar-se-á* is *dará* and *se*.
verb_and_clitic(Word, Verb, Clitic) :-
    atomic_list_concat([Host, Written|Ending], -, Word),
    (   known(weak_pronoun(Written))
    ->  Clitic = Written
    ;   known(enclitic_form(Written, Clitic))
    ),
    (   sub_atom(Written, 0, 1, _, l), Clitic \== Written               % enviá-lo, fê-lo
    ->  unaccented(Host, Plain),
        member(Lost, [r, z]),
        atom_concat(Plain, Lost, Stem)
    ;   Stem = Host
    ),
    atomic_list_concat([Stem|Ending], Verb),
    verb_reading(Verb, _, _, _, Source),
    ( Source == known ; Stem == Host ; ends_in(Stem, [r]) ),
    !.

%!  host_and_pronoun(+Word, -Verb, -Tense, -Pronoun) is semidet.
%   As verb_and_clitic/3, where only the pronoun changes, so the verb may be of any person.
host_and_pronoun(Word, Verb, Tense, Pronoun) :-
    (   atomic_list_concat([Verb, Pronoun], -, Word)
    ->  Tense = []
    ;   verb_and_clitic(Word, Verb, Pronoun),
        verb_reading(Verb, _, Tense, _, _)
    ),
    Pronoun \== se,
    word_reading(clitic, Pronoun, _).
