:- encoding(utf8).
:- module(prosa_modifier_slots,
          [ determiner_slot/4,          % +Node, +Head, -Role, -Key
            adjective_slot/4,           % +Node, +Head, -Role, -Key
            prepositional_slot/3        % +Node, -Role, -Key
          ]).

/** <module> The places of determiners, adjectives and prepositional phrases around a noun */

:- use_module('../context').
:- use_module('../grammar/pronouns').
:- use_module('../memo').
:- use_module('../text').
:- use_module('../tree').

:- lexicon('syntax/adjectives').
:- lexicon('syntax/calendar').
:- lexicon('syntax/connectives').
:- lexicon('syntax/contractions').
:- lexicon('syntax/determiners').

%!  determiner_slot(+Node, +Head, -Role, -Key) is det.
determiner_slot(Node, Head, Role, Key) :-
    lemma(Node, Lemma),
    ( known(determiner_class(Lemma, Class)) -> true ; Class = definite ),
    once(determiner_role(Class, Lemma, Head, Role)),
    ( Class == inner -> listed_at(determiner_class(Lemma, inner), Key) ; Key = 0 ).

determiner_role(total, _, _, predeterminer).
determiner_role(possessive, _, Head, late_determiner) :-        % um amigo *meu*
    determined_by(Head, Other),
    (   known(determiner_class(Other, Class))
    ->  memberchk(Class, [indefinite, interrogative])
    ;   known(relative_adverb(Other))
    ).
determiner_role(possessive, _, _, possessive).
determiner_role(inner, _, _, postdeterminer).
determiner_role(indefinite, qualquer, Head, late_determiner) :- % um livro *qualquer*
    determined_by(Head, Other),
    Other \== qualquer,
    known(determiner_class(Other, Class)),
    memberchk(Class, [definite, indefinite, interrogative]).
determiner_role(_, _, _, article).

determined_by(Head, Lemma) :-
    dependent(Head, det, Determiner),
    lemma(Determiner, Lemma).

%!  adjective_slot(+Node, +Head, -Role, -Key) is det.
adjective_slot(Node, Head, Role, Key) :-
    lemma(Node, Lemma),
    (   dependent(Node, Relation, _), memberchk(Relation, [obl, nmod, advcl, punct])
    ->  Role = long_adjective, Key = 0                          % mais alta que o menino
    ;   has_dependent(Node, advmod)
    ->  Role = stated_after, Key = 1000
    ;   feature(Node, numtype(ord))
    ->  Role = ordinal, Key = 0
    ;   known(after_bare_noun(Lemma)), \+ has_dependent(Head, det)
    ->  Role = quality, Key = 0
    ;   memo(usual_role(Lemma, Usual, Key)),
        ( Usual == usually_before, kept_after(Node, Head) -> Role = stated_after ; Role = Usual )
    ).

% In ordered([adj(vermelho), adj(novo)]), *novo* stays after the noun with *vermelho*.
kept_after(Node, Head) :-
    place(Node, place(_, _, Ranks, _)),
    member(Group-Rank, Ranks),
    Group \== lin,
    dependent(Head, Relation, Sister),
    place(Sister, place(Stated, _, Others, _)),
    memberchk(Group-Earlier, Others),
    Earlier < Rank,
    (   nonvar(Stated) -> Role = Stated
    ;   Relation == amod -> adjective_slot(Sister, Head, Role, _)
    ;   prepositional_slot(Sister, Role, _)
    ),
    memberchk(Role, [classifying, origin, colour, quality, stated_after, name, late_name,
                     de_phrase, other_phrase]).

% The place of an adjective by its class alone.
usual_role(Lemma, Role, Key) :-
    lower(Lemma, Word),
    (   known(adjective_class(Word, Class))
    ->  true
    ;   atomic_list_concat([First, _|_], -, Word),
        known(adjective_class(First, colour))
    ->  Class = colour
    ;   any_fact(adjective_ending(Ending, Class)),
        ends_with(Word, Ending)
    ->  true
    ;   Class = quality
    ),
    (   memberchk(Class-Role, [always_before-ordinal, before-usually_before])
    ->  listed_at(adjective_class(Word, Class), Key)
    ;   Role = Class,
        ( sub_atom(Word, _, _, _, ' ') -> Key = 2000 ; Key = 0 )
    ).

%!  prepositional_slot(+Node, -Role, -Key) is semidet.
%   Phrases with *de* come first, then what completes the noun, then places, then times. Among
%   equals, a phrase with no article comes first (*cartão de crédito do cliente*), then the shorter.
prepositional_slot(Node, Role, key(Rank, Article, Length)) :-
    opening_words(Node, Words),
    Words = [First|_],
    memo(preposition(First, Preposition, Fused)),
    ( Preposition == de -> Role = de_phrase ; Role = other_phrase ),
    (   says_when(Node, Words)
    ->  Rank = 100
    ;   known(preposition_rank(Preposition, Listed))
    ->  Rank = Listed
    ;   Rank = 50
    ),
    (   Role == de_phrase, ( Fused == true ; determined(Node, Words) )
    ->  Article = 1
    ;   Article = 0
    ),
    letters(Node, 0, Length).

% All the words of a phrase in final form, or else its preposition.
opening_words(Node, Words) :-
    (   tag(Node, adp)
    ->  lemma(Node, Text),
        words(Text, Words)
    ;   (   dependent(Node, case, Preposition)
        ;   \+ relative_clause(Node),
            dependent(Node, mark, Preposition),
            \+ lemma(Preposition, que)
        )
    ->  lemma(Preposition, Word),
        Words = [Word]
    ).

preposition(Written, Preposition, Fused) :-
    lower(Written, Word),
    (   ( known(contraction(First, _, Word)) ; known(optional_contraction(First, _, Word)) )
    ->  Preposition = First, Fused = true
    ;   Preposition = Word, Fused = false
    ).

says_when(Node, _) :-
    attribute(Node, entity(time)).
says_when(_, [_, Second|Words]) :-
    last([Second|Words], Last),
    (   known(time_word(Last))
    ;   known(month_name(_, Last))
    ;   known(weekday_name(_, Last, _))
    ;   Words == [], atom_length(Last, 4), atom_number(Last, Year), integer(Year)
    ).

determined(_, [_, Word|_]) :-
    \+ lower(Word, Word).
determined(Node, _) :-
    ( has_dependent(Node, det) ; tag(Node, propn) ; tag(Node, pron) ).

letters(Node, Length0, Length) :-
    word(Node, word(Form, _, _, _)),
    atom_length(Form, Letters),
    Length1 is Length0 + Letters + 1,
    dependents(Node, Dependents),
    foldl(letters, Dependents, Length1, Length).
