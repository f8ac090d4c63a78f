:- encoding(utf8).
:- module(prosa_referents,
          [ referents/3,                % +Order, +Tree, -Referents
            referent/4,                 % +Node, -Kind, -Gender, -Number
            personal_name/1             % +Name
          ]).

/** <module> Finding the mentions of a sentence, in a clause or in a message

A front end gives the head of an entity's phrase the attribute mention(Label, Place). Place is
`owner` where a possessive or *dele* could stand for it, `naming` where only a name can, or else
`free`. If it is open, mention_places.pl fills it in.
*/

:- use_module('../context').
:- use_module('../grammar/nominals').
:- use_module('../grammar/verb_groups').
:- use_module('../morphology/names').
:- use_module('../morphology/text_values').
:- use_module('../order/orders').
:- use_module('../text').
:- use_module('../tree').
:- use_module(mention_places).

%!  referents(+Order, +Tree, -Referents) is det.
%   Tree has agreed. Its words come in the Order of the `rules`, or of their `ids`, but an owner
%   precedes what it owns, as a possessive would. A referent is
%   [Kind, Role, Clause, Gender, Number, Form, Head, Words]-Entity, where Entity is `none` or
%   [Label, Barred], with Barred as in barred_forms/4.
referents(Order, Tree, Referents) :-
    with_places(Tree),
    phrase(walk(Order, Tree, other, _), Found),
    foldl(numbered_clause, Found, 0, _),
    findall(Label, quoted(Tree, Label), Quoted),
    maplist(in_quotation(Quoted), Found, Labelled),
    maplist(with_barred(Order, Tree), Labelled, Referents).

with_barred(Order, Tree, Facts-Label, Facts-Entity) :-
    (   Label == none
    ->  Entity = none
    ;   barred_forms(Order, Tree, Label, Barred), Entity = [Label, Barred]
    ).

quoted(Tree, Label) :-
    subtree(Tree, Quotation),
    once(( stated_role(Quotation, quotation)
         ; dependent(Quotation, punct, Mark), attribute(Mark, side(opening)) )),
    subtree(Quotation, Node),
    attribute(Node, mention(Label, _)).

% The words of a quotation are somebody else's, so they name.
in_quotation(Quoted, [Kind, Own|Facts]-Label, [Kind, Role|Facts]-Label) :-
    ( memberchk(Label, Quoted) -> Role = naming ; Role = Own ).

numbered_clause([_, _, Clause|_]-_, Number, Next) :-
    fill(Clause, Number),
    Next is Number + 1.

walk(Order, Node, Role, Outer) -->
    { (   dependent(Node, nsubj, Subject), \+ feature(Subject, prontype(rel))
      ->  true
      ;   Clause = Outer
      ),
      sides(Order, Node, Before, Later),
      (   attribute(Node, mention(_, _))
      ->  Owners = [], After = Later
      ;   partition(owner, Later, Owners, After)
      ) },
    each(Before, Order, before, Node, Role, Clause),
    each(Owners, Order, after, Node, Role, Clause),
    own(Node, Role, Clause),
    each(After, Order, after, Node, Role, Clause).

owner(Node) :-
    attribute(Node, mention(_, owner)).

sides(rules, Node, Before, After) :-
    dependents(Node, Dependents),
    ( Dependents == [] -> Order = [0] ; rule_order(Node, Order) ),
    once(append(Left, [0|Right], Order)),
    maplist(dependent_at(Dependents), Left, Before),
    maplist(dependent_at(Dependents), Right, After).
sides(ids, Node, Before, After) :-
    dependents(Node, Dependents),
    partition(precedes(Node), Dependents, After, Before).

dependent_at(Dependents, Position, Node) :-
    nth1(Position, Dependents, Node).

each([], _, _, _, _, _) --> [].
each([Node|Nodes], Order, Side, Head, Outer, Clause) -->
    { once(role(Node, Side, Head, Outer, Role)) },
    walk(Order, Node, Role, Clause),
    each(Nodes, Order, Side, Head, Outer, Clause).

role(Node, _, _, _, naming) :-
    (   stated_role(Node, Role), memberchk(Role, [predicate, predicative, second_noun])
    ;   relation(Node, Relation), memberchk(Relation, [appos, flat, vocative])
    ;   attribute(Node, mention(_, naming)), \+ relation(Node, nsubj)
    ).
role(Node, _, _, Outer, Role) :-
    ( relation(Node, conj) ; has_dependent(Node, conj), \+ heads_clause(Node) ),
    ( relation(Node, conj), Outer == naming -> Role = naming ; Role = other ).
role(Node, _, _, _, possessor) :- owner(Node).
role(Node, before, Head, _, Role) :-
    relation(Node, nsubj),
    ( drops_subject(Head, Node) -> Role = subject ; Role = bound_subject ).
role(Node, _, _, _, object) :- relation(Node, obj).
role(Node, _, _, _, oblique) :-
    ( relation(Node, obl) ; relation(Node, iobj) ),
    has_dependent(Node, case).
role(_, _, _, _, other).

% Not in *o homem que Ana ajudou*, *foi Ana que saiu* or *para Ana sair*.
drops_subject(Head, Subject) :-
    \+ relation(Head, acl),
    \+ ( dependent(Subject, discourse, Focus), tag(Focus, aux) ),
    verb_chain(Head, [Verb|_]),
    feature(Verb, verbform(fin)).

own(Node, Given, Clause) -->
    (   { referent(Node, Kind, Gender, Number) }
    ->  { ( attribute(Node, mention(Label, _)) -> true ; Label = none ),
          ( predicate(Node) -> Role = naming ; Role = Given ),
          ( tag(Node, propn) -> Form = name ; tag(Node, pron) -> Form = pronoun ; Form = noun ),
          lemma(Node, Head),
          findall(Lemma, ( subtree(Node, Below), lemma(Below, Lemma) ), Lemmas),
          atomic_list_concat(Lemmas, ' ', Words) },
        [[Kind, Role, Clause, Gender, Number, Form, Head, Words]-Label],
        (   { dependent(Node, conj, Member), nominal(Member), Role \== naming }
        ->  [[thing, other, Clause, either, plur, noun, '', '']-none]           % Ana e Rui: *eles*
        ;   []
        )
    ;   { feature(Node, mood(imp)) }
    ->  [[hearer, other, Clause, either, either, pronoun, '', '']-none]
    ;   []
    ).

predicate(Node) :-
    has_dependent(Node, cop),
    \+ has_dependent(Node, case).

%!  referent(+Node, -Kind, -Gender, -Number) is semidet.
%   Node has agreed, and heads a phrase that is neither the speaker nor a relative or reflexive.
referent(Node, Kind, Gender, Number) :-
    (   attribute(Node, mention(_, _))
    ->  true
    ;   once(( nominal(Node) ; has_dependent(Node, det) ; tag(Node, x) )),
        \+ lemma(Node, se),
        \+ feature(Node, prontype(rel)),
        \+ ( feature(Node, person(Person)), Person < 3 )
    ),
    once(kind(Node, Found)),
    Kind = Found,
    (   feature(Node, gender(Known)), Known \== both, \+ guessed(Node, Kind)
    ->  Gender = Known
    ;   Gender = either
    ),
    ( feature(Node, number(Counted)) -> Number = Counted ; Number = either ).

% Nothing shows the gender of *Darci*, or of *o estudante* where the input left it open.
guessed(Node, Kind) :-
    sources(Node, Source, _),
    (   Kind == person, tag(Node, propn), Source \== stated, \+ has_dependent(Node, det)
    ->  lemma(Node, Name),
        text_reading(Name, name, _, reading(_, _, either, _))
    ;   Source == default, tag(Node, x), \+ has_dependent(Node, det)
    ).

kind(Node, hearer) :-
    (   relation(Node, Relation), Relation == vocative
    ;   lemma(Node, Lemma), known(addresses(Lemma))
    ).
kind(Node, place) :-
    attribute(Node, entity(place)).
kind(Node, Kind) :-
    (   tag(Node, propn)
    ->  Name = Node
    ;   tag(Node, noun), person(Node), dependent(Node, appos, Name), tag(Name, propn)
    ),
    lemma(Name, Text),
    (   personal_name(Text) -> Kind = person
    ;   listed_place(Text, _, _, _) -> Kind = place_or_thing    % Flamengo
    ;   Kind = thing
    ).
kind(Node, vague) :-
    \+ attribute(Node, mention(_, _)),
    (   attribute(Node, entity(time))
    ;   tag(Node, noun), lemma(Node, Lemma), known(time_word(Lemma)),
        \+ relation(Node, nsubj), \+ relation(Node, obj)
    ;   tag(Node, noun), has_dependent(Node, case), \+ has_dependent(Node, det),
        \+ has_dependent(Node, nummod), \+ feature(Node, number(plur))
    ).
kind(Node, person) :-
    tag(Node, noun),
    person(Node).
kind(_, thing).

%!  personal_name(+Name) is semidet.
%   Not *Amazônia* or *Supremo Tribunal Federal*, which have a likelier reading.
personal_name(Name) :-
    text_reading(Name, name, person, _),
    (   ( words(Name, [_, _|_]) ; listed_place(Name, _, _, _) )
    ->  text_reading(Name, any, person, _)
    ;   true
    ).
