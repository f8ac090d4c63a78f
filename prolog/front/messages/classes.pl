:- encoding(utf8).
:- module(prosa_message_classes,
          [ classified/2,               % +Tokens, -Classified
            classes_to_mark/2,          % +Tokens, -Needed
            finite_verb/2               % +Word, +Previous
          ]).

/** <module> The class of a marked word, with no parser to ask

A mark says which field a word agrees with, but *paga* becomes *pagam* as a verb and *pagas* as a
participle. The word and the one before it settle which, unless the mark states a class.
*/

:- use_module('../../context').
:- use_module('../../morphology').
:- use_module('../../morphology/counts').
:- use_module('../../morphology/feminines').
:- use_module('../../morphology/letters').
:- use_module('../../morphology/noun_genders').
:- use_module('../../morphology/plurals').
:- use_module('../../morphology/readings').
:- use_module('../../morphology/valency').
:- use_module(forms).
:- use_module(verb_readings).
:- use_module(words).

%!  classified(+Tokens, -Classified) is det.
%   Gives a class to each linked word whose class is `open`.
classified(Tokens, Classified) :-
    classified(Tokens, none, Classified, _).

%!  classes_to_mark(+Tokens, -Needed) is det.
%   The ids of the words whose stated class a mark has to spell out.
classes_to_mark(Tokens, Needed) :-
    classified(Tokens, none, _, Needed).

classified([], _, [], []).
classified([Gap-Item|Tokens], Previous, [Gap-Classified|More], Needed) :-
    (   Item = word(Word, link(Target, Stated), Look)
    ->  plain_target(Target, Field),
        context(Previous, Field, Before),
        context_after(Tokens, Field, After),
        once(usual_class(Word, Before, After, Usual)),
        (   overrides(Stated, Usual, Word)
        ->  Class = Stated, arg(1, Look, Id), Needed = [Id|Others]
        ;   Class = Usual, Needed = Others
        ),
        Classified = word(Word, link(Target, Class), Look)
    ;   Classified = Item, Needed = Others
    ),
    (   ( Classified = word(Word, link(_, none), _), transparent(Word)
        ; Classified = punctuation(_, ','), Previous = word(_, link(_, adjective), _) )
    ->  Last = Previous
    ;   Last = Classified
    ),
    classified(Tokens, Last, More, Others).

transparent(Word) :-
    ( adverb(Word) ; known(clause_link(Word)) ; known(degree_word(Word)) ),
    !.

context(word(Word, link(Target, Class), _), Field, linked(Word, Class)) :-
    plain_target(Target, Field),
    !.
context(word(Word, _, _), _, word(Word)) :- !.
context(field(Field, _, _), Field, field) :- !.
context(_, _, none).

context_after([_-word(Word, link(Target, _), _)|_], Field, linked(Word)) :-
    plain_target(Target, Field),
    !.
context_after([_-field(Field, _, _)|_], Field, field) :- !.
context_after([_-word(Word, _, _)|_], _, object) :- determiner_kind(Word, _), !.
context_after(_, _, none).

overrides(Stated, Usual, Word) :-
    Stated \== open,
    Stated \== Usual,
    ( Stated == verb -> is_verb(Word, _) ; true ),
    \+ unit_symbol(Word),
    \+ ( Usual == determiner, contraction_of(_, _, Word) ),
    member(Gender, [masc, fem]),
    member(Number, [sing, plur]),
    Agreement = agr(3, Gender, Number),
    word_form(Stated, Word, Agreement, Form),
    \+ word_form(Usual, Word, Agreement, Form),
    !.

%   usual_class(+Word, +Before, +After, -Class)
usual_class(Word, Before, After, Class) :-
    known(clipped(Word, Full)), \+ adverb(Word),
    usual_class(Full, Before, After, Class).
usual_class(Word, Before, After, none) :-
    never_agrees(Word, Before, After).
usual_class(Word, _, _, determiner) :-
    (   determiner_form(Word, _, _, _)
    ;   contraction_of(_, _, Word)
    ;   known(pronoun_forms(_, Forms)), memberchk(Word, Forms)
    ;   host_and_pronoun(Word, _, _, Clitic), known(enclitic_form(Clitic, _))   % enviá-lo
    ;   host_and_pronoun(Word, _, _, Clitic), determiner_form(Clitic, o, _, _)  % pague-o
    ).
usual_class(Word, Before, After, adjective) :-
    (   memberchk(field, [Before, After]), known(passive_participle(_, Word)),  % {x} entregue
        After \== object
    ;   rather_adjective(Word)
    ).
usual_class(Word, Before, _, verb) :-
    \+ nominal_place(Before, Word),
    likely_verb(Word).
usual_class(Word, Before, _, verb) :-
    Before \= linked(_, determiner),
    only_verb(Word).
usual_class(Word, Before, field, verb) :-                               % falta {n}
    Before \= linked(_, _),
    is_verb(Word, known),
    \+ is_adjective(Word),
    one_gender(Word).
usual_class(Word, _, _, noun) :-                                        % diretor-geral
    atomic_list_concat([First, _|_], -, Word),
    \+ ends_in(First, [ico]),                                           % técnico-administrativo
    noun_reading(First, Lemma, _, _),
    listed_gender(Lemma, either).
usual_class(Word, Before, _, Class) :-
    count(Word, noun, Noun),
    count(Word, adj, Adjective),
    count(Word, verb, Verb),
    (   ( is_adjective(Word) ; Adjective + Verb > Noun ; Before = linked(_, noun) )
    ->  Class = adjective
    ;   Before = linked(_, verb), ends_in(Word, [o, os]), Adjective + Verb > 0
    ->  Class = adjective
    ;   Class = noun
    ).

% A mark may cover a whole predicate: in *pode ser muito bem usado*, two words agree.
never_agrees(Word, _, _) :-
    ( preposition(Word), Word \== a, \+ determiner_form(Word, _, _, _) ; adverb(Word) ).
never_agrees(Word, _, _) :-
    ( unit_symbol(Word) ; known(clause_link(Word)) ).
never_agrees(Word, _, _) :-
    known(reflexive_clitic(_, _, Word)),
    \+ contraction_of(_, _, Word).
never_agrees(Word, Before, linked(Next)) :-                             % está muito caro
    known(degree_word(Word)),
    Before = linked(_, Kind), memberchk(Kind, [verb, none]),
    usual_class(Next, Before, none, Class),
    !,
    Class == adjective.
never_agrees(Word, linked(_, Class), _) :-                              % dono da loja
    memberchk(Class, [noun, adjective]),
    ( Word == a ; contraction_of(_, _, Word) ).
never_agrees(Word, linked(Before, none), _) :-                          % pronto para uso
    ( preposition(Before) ; contraction_of(_, _, Before) ),
    ( infinitive(Word) ; \+ is_adjective(Word), one_gender(Word) ).
never_agrees(Word, linked(Before, Class), _) :-
    memberchk(Class, [verb, none]),
    (   infinitive(Word)
    ;   Word == sido
    ;   ends_in(Word, [o, e]),                                          % tem causado
        ( verb_reading(Before, Lemma, _, _, known) ; gerund(Before, Lemma) ),
        known(auxiliary_link(Lemma, participle))
    ).
never_agrees(Word, Before, _) :-
    Before \= linked(_, determiner),
    \+ determiner_form(Word, _, _, _),
    \+ contraction_of(_, _, Word),
    (   gerund(Word, _)
    ;   ends_in(Word, [mos, ei]), finite_verb(Word, '')
    ;   Before \== field, Before \= linked(_, adjective),               % declaro
        member(Vowel, [a, e]), replace_ending(Word, o, Vowel, Third),
        verb_reading(Third, _, _, _, known), \+ declined(Word)
    ).

gerund(Word, Lemma) :-
    replace_ending(Word, ndo, r, Infinitive),
    verb_reading(Infinitive, Lemma, _, _, known),
    \+ declined(Word).

infinitive(Word) :-
    ends_in(Word, [r]),
    verb_reading(Word, _, [verbform(inf)], _, known).

adverb(Word) :-
    \+ determiner_form(Word, _, _, _),
    count(Word, adv, Adverb),
    count(Word, all, All),
    ( Adverb * 10 > All * 9 ; All < 5, ends_in(Word, [mente]) ),
    !.

% After a copula, a determiner or a field, *paga* and *conta* are no verbs.
nominal_place(linked(_, Class), Word) :-
    memberchk(Class, [verb, none, adjective]),
    masculine_of(Word, Masculine),
    ( known(passive_participle(_, Masculine)) ; count(Masculine, adj, Count), Count > 1 ).
nominal_place(linked(_, Class), Word) :-
    memberchk(Class, [verb, none, adjective]),
    ( known(passive_participle(_, Word)) ; \+ mostly_verb(Word) ).
nominal_place(linked(Word, determiner), Next) :-
    determiner_kind(Word, _),
    \+ mostly_verb(Next).
nominal_place(field, Word) :-
    \+ mostly_verb(Word).

% The corpus has *novas* as an adjective far more often than it has *novar*.
rather_adjective(Word) :-
    verb_reading(Word, Verb, _, sing, known),
    is_adjective(Word),
    plural_of(Word, Plural),
    count(Plural, adj, Adjective),
    count(Verb, all, Infinitive),
    Adjective > 5 * Infinitive.

mostly_verb(Word) :-
    count(Word, all, All),
    count(Word, noun, Noun),
    count(Word, adj, Adjective),
    (Noun + Adjective) * 20 =< All.

likely_verb(Word) :-
    is_verb(Word, Source),
    count(Word, all, All),
    count(Word, noun, Noun),
    count(Word, adj, Adjective),
    (   Source == known
    ->  (Noun + Adjective) * 4 =< All * 3
    ;   Noun + Adjective =:= 0,
        ends_in(Word, [ou, am, em, eu, iu, rá, rão, ava])
    ),
    !.

% The corpus takes many a rare verb for a noun, so its tags are not asked.
only_verb(Word) :-
    is_verb(Word, Source),
    (   Source == known
    ;   verb_reading(Word, Verb, _, _, _), counted_verb(Verb)
    ;   ends_in(Word, [ou, iu, aram, avam, assem, ar, ir]), \+ foreign(Word)
    ),
    \+ declined(Word).

% The lexicon has Word as a noun or an adjective, or the corpus has its plural or its determiners.
declined(Word) :-
    (   listed_gender(Word, _) ; known(adjective(Word, _)) ; participle(Word)
    ;   masculine_of(Word, Lemma), ( participle(Lemma) ; listed_gender(Lemma, either) )
    ;   count(Word, all, All),
        (   plural_of(Word, Plural), count(Plural, all, Count), Count * 20 > All + 20
        ;   gender_counts(Word, noun, Masculine, Feminine), ( Masculine + Feminine ) * 3 > All + 3
        )
    ),
    !.

is_verb(Word, Source) :-
    ( verb_and_clitic(Word, Verb, _) -> true ; Verb = Word ),
    verb_reading(Verb, _, _, _, Source),
    \+ ( Source == guess, ends_in(Verb, [ada, ida]) ).

%!  finite_verb(+Word, +Previous) is semidet.
%   Word, after the word Previous, is probably a finite verb, of any person.
finite_verb(Word, Previous) :-
    \+ preposition(Word),
    \+ determiner_form(Word, _, _, _),
    \+ contraction_of(_, _, Word),
    \+ ( ( determiner_kind(Previous, _) ; contraction_of(_, _, Previous) ; preposition(Previous) ),
         \+ mostly_verb(Word) ),
    (   likely_verb(Word)
    ->  \+ infinitive(Word)
    ;   known(conjugation(_, _, Forms)), memberchk(Word, Forms)         % tenho
    ->  mostly_verb(Word)
    ;   ends_in(Word, [mos, ei, i, o]),                                 % encontramos, achei
        \+ ends_in(Word, [do]),
        \+ is_adjective(Word),
        mostly_verb(Word),
        ( ends_in(Word, [amos, emos, imos, ei]) ; count(Word, verb, Count), Count > 10 )
    ),
    !.
