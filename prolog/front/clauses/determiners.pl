:- encoding(utf8).
:- module(prosa_determiners,
          [ with_determiners/5,         % +Words, +Article, +Scope, +Node0, -Node
            determiner_reading/5        % +Word, -Lemma, -Class, -Gender, -Number
          ]).

/** <module> Articles, demonstratives, possessives and quantifiers */

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../grammar/nominals').
:- use_module('../../memo').
:- use_module('../../morphology').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(building).
:- use_module(scope).
:- use_module(stated_features).

:- lexicon('syntax/determiners').

%!  determiner_reading(+Word, -Lemma, -Class, -Gender, -Number) is det.
%   What a determiner says of itself, as the user wrote it (*este*, *estas*).
determiner_reading(Word, Lemma, Class, Gender, Number) :-
    (   ( keyword(Word, Reading) ; memo(reading(Word, Reading)) )
    ->  Reading = reading(Lemma, Class, Gender, Number)
    ;   findall(Known, ( keyword(Known, _) ; any_fact(determiner_class(Known, _)) ), All),
        refuse_unknown(determiner, Word, All)
    ).

keyword(definite, reading(o, definite, either, either)).
keyword(indefinite, reading(um, indefinite, either, either)).
keyword(none, reading(none, none, either, either)).

reading(Written, reading(Lemma, Class, Gender, Number)) :-
    lower(Written, Word),
    (   known(determiner_class(Word, Class))
    ->  Lemma = Word, Gender = either, FormNumber = either
    ;   any_fact(determiner_class(Lemma, Class)),
        member(FormGender-Plural, [masc-plur, fem-sing, fem-plur]),
        inflect(Lemma, det, [gender(FormGender), number(Plural)], Word)
    ->  ( FormGender == fem -> Gender = only(fem, form) ; Gender = either ),
        ( Plural == plur -> FormNumber = form(plur) ; FormNumber = either )
    ),
    ( known(determiner_number(Lemma, Own)) -> Number = Own ; Number = FormNumber ).

%!  with_determiners(+Words, +Article, +Scope, +Node0, -Node) is det.
%   Words is a list of Word-Ranks. Article is `needed` where the phrase takes one unless told
%   otherwise, `never` for a pronoun, `cujo`, or else `optional`.
with_determiners([], optional, _, Node, Node) :- !.
with_determiners(Words, Article, Scope, Node0, Node) :-
    maplist(classified, Words, Stated),
    attached(Stated, Scope, Node0, Determined),
    fitting(Stated, Determined),
    with_article(Article, Determined, Stated, All),
    one_central(All),
    ( All == Stated -> Node = Determined ; attached(All, Scope, Node0, Node) ).

classified(Word-Ranks, det(Lemma, Class, Word, Ranks, Gender, Number)) :-
    determiner_reading(Word, Lemma, Class, Gender, Number).

fitting([], _).
fitting([det(_, _, Word, _, _, Own)|Determiners], Node) :-
    (   Own = only(Number, _), \+ has_number(Node, Number)
    ->  refuse("~w is plural, and its phrase is singular; leave one out", [Word])
    ;   fitting(Determiners, Node)
    ).

% Asks the grammar, and leaves the features open.
has_number(Node, Number) :-
    \+ \+ ( phrase_agreement(Node, none, agr(_, _, Found)), Found == Number ).

with_article(cujo, _, Stated, [det(cujo, relative, cujo, [], either, either)|Others]) :-
    !,
    exclude(article, Stated, Others).
with_article(Article, Node, Stated, All) :-
    (   (   Article == needed
        ;   Article == optional, memberchk(det(_, total, _, _, _, _), Stated),
            has_number(Node, plur)                              % todos *os* dias
        ),
        \+ ( member(Determiner, Stated), ( central(Determiner) ; article(Determiner) ) )
    ->  classified(definite-[], Definite),
        All = [Definite|Stated]
    ;   All = Stated
    ).

article(Determiner) :-
    arg(1, Determiner, Lemma),
    memberchk(Lemma, [o, um, none]).

central(Determiner) :-
    arg(2, Determiner, Class),
    memberchk(Class, [definite, indefinite, interrogative, relative]).

one_central(Determiners) :-
    (   Determiners = [_, _|_],
        include(central, Determiners, [det(Lemma, _, _, _, _, _)|Others]),
        member(det(Other, _, _, _, _, _), Others),
        Other \== qualquer
    ->  refuse("the determiners ~w and ~w cannot share a phrase; keep one", [Lemma, Other])
    ;   true
    ).

attached(Determiners, Scope, Node0, Node) :-
    dependents(Node0, Modifiers),
    nodes(Determiners, Scope, Dependents, Modifiers),
    with_dependents(Dependents, Node0, Node).

nodes([], _) --> [].
nodes([det(Lemma, Class, _, Ranks, Gender, Number)|Determiners], Scope) -->
    (   { Class == none }
    ->  []
    ;   { ( Class == interrogative -> mark_wh(Scope, question) ; true ),
          suggested(Gender, Number, Attributes),
          new_node(Lemma, det, [], Attributes, [], Node),
          serving(det, _, Ranks, Node) },
        [Node]
    ),
    nodes(Determiners, Scope).
