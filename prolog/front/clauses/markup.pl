:- encoding(utf8).
:- module(prosa_clause_markup,
          [ markup_item/1,              % +Item
            with_markup/3,              % +Items, +Node0, -Node
            with_verb_markup/3,         % +Items, +Node0, -Node
            with_phrase_markup/3,       % +Items, +Node0, -Node
            with_possessive_markup/4    % +Items, +Lemma, +Node0, -Node
          ]).

/** <module> Mark-up, such as style(strong), goes from a phrase to each of its words

A word's attribute markup(Spans) lists what surrounds it, outermost first. The words may then move
and contract as usual, and the tags are written where the spans change.
*/

:- use_module('../../errors').
:- use_module('../../text').
:- use_module('../../tree').

%!  markup_item(+Item) is semidet.
markup_item(css_class(_)).
markup_item(link(_)).
markup_item(style(_)).

%!  with_markup(+Items, +Node0, -Node) is det.
%   The mark-up among Items covers Node0.
with_markup(Items, Node0, Node) :-
    with_markup(Items, [], Node0, Node).

with_markup(Items, Outside, Node0, Node) :-
    spans(Items, Spans),
    ( Spans == [] -> Node = Node0 ; covered(Spans, Outside, Node0, Node) ).

%!  with_verb_markup(+Items, +Node0, -Node) is det.
%   A verb group has its reflexive pronoun, but not its object.
with_verb_markup(Items, Node0, Node) :-
    dependents(Node0, Dependents),
    include(object, Dependents, Clitics),
    with_markup(Items, Clitics, Node0, Node).

object(Node) :-
    ( relation(Node, obj) ; relation(Node, iobj) ).

%!  with_phrase_markup(+Items, +Node0, -Node) is det.
%   The preposition before a noun phrase is no part of it: em *Natal*.
with_phrase_markup(Items, Node0, Node) :-
    dependents(Node0, Dependents),
    include(preposition, Dependents, Prepositions),
    with_markup(Items, Prepositions, Node0, Node).

preposition(Node) :-
    relation(Node, case).

%!  with_possessive_markup(+Items, +Lemma, +Node0, -Node) is det.
%   Items are those of a pronoun, which has become the possessive Lemma of Node0.
with_possessive_markup(Items, Lemma, Node0, Node) :-
    dependents(Node0, Dependents0),
    (   select(Plain, Dependents0, Marked, Dependents), lemma(Plain, Lemma)
    ->  spans(Items, Own),
        ( attribute(Plain, markup(Outer)) -> true ; Outer = [] ),
        within(Outer, Own, Plain, Marked),
        with_dependents(Dependents, Node0, Node)
    ;   with_phrase_markup(Items, Node0, Node)                  % o *meu*
    ).

spans([], []).
spans([Item-_|Items], Spans) :-
    (   markup_item(Item)
    ->  ( Item = link(Address) -> check_address(Address) ; true ),
        Spans = [Item|More]
    ;   Spans = More
    ),
    spans(Items, More).

% An address from a table must not bring a script into a page.
check_address(Address) :-
    split_string(Address, "/?#", "", [Start|_]),
    (   once(sub_atom(Start, Before, _, _, :)),
        sub_atom(Start, 0, Before, _, Written),
        lower(Written, Scheme),
        \+ memberchk(Scheme, [http, https, mailto, tel])
    ->  refuse("a link is relative, or opens with http:, https:, mailto: or tel:, not ~w:",
               [Written])
    ;   true
    ).

covered(Spans, Outside, Node0, Node) :-
    (   member(Other, Outside), same_term(Other, Node0)
    ->  Node = Node0
    ;   dependents(Node0, Dependents0),
        maplist(covered(Spans, Outside), Dependents0, Dependents),
        with_dependents(Dependents, Node0, Node1),
        ( attribute(Node0, markup(Inner)) -> true ; Inner = [] ),
        within(Spans, Inner, Node1, Node)
    ).

within(Spans, Inner, Node0, Node) :-
    exclude(overridden(Inner), Spans, Outer),
    append(Outer, Inner, All),
    with_attribute(markup(All), Node0, Node).

% Links do not nest, and a style within itself adds nothing.
overridden(Inner, Span) :-
    ( Span = link(_) -> memberchk(link(_), Inner) ; memberchk(Span, Inner) ).
