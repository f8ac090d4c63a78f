:- encoding(utf8).
:- module(prosa_messages,
          [ message_pieces/2            % +Message, -Pieces
          ]).

/** <module> Messages: a template's marked words agree with the values of its fields

A message fixes its order and most of its words. So its tree is shallow: each field heads the words
that are linked to it, and all other words are frozen. The grammar agrees, inflects and spells it.

  1. messages/classes.pl gives each linked word its class, and nodes.pl makes the nodes.
  2. counts.pl and phrases.pl build the phrase of each field, from left to right.
  3. Each other linked word agrees with its field.
  4. writing.pl has the nodes spelt, and puts the writer's spaces and mark-up back.
*/

:- use_module('../context').
:- use_module('../tree').
:- use_module(messages/classes).
:- reexport(messages/classes, [classes_to_mark/2]).
:- use_module(messages/counts).
:- use_module(messages/followers).
:- use_module(messages/forms).
:- use_module(messages/nodes).
:- use_module(messages/ordinals).
:- use_module(messages/phrases).
:- use_module(messages/values).
:- use_module(messages/writing).

:- lexicon(messages).
:- lexicon('syntax/abbreviations').
:- lexicon('syntax/contractions').
:- lexicon('syntax/control').
:- lexicon('syntax/determiners').
:- lexicon('syntax/marks').
:- lexicon('syntax/pronouns').
:- lexicon('syntax/verbs').

%!  message_pieces(+Message, -Pieces) is det.
%   Message is Tokens-Shapes, with a shape for each field. Pieces are as in written/2.
message_pieces(Tokens-Shapes, Pieces) :-
    maplist(open_referent, Shapes, List),
    Referents =.. [fields|List],
    classified(Tokens, Classified),
    nodes(Classified, Referents, Plain),
    with_ordinals(Plain, Nodes),
    with_followers(Nodes),
    built(Nodes, [], Built),
    maplist(unprinted, List),
    agreed(Built, Referents),
    without_all_of_one(Built, Said),
    written(Said, Pieces).

open_referent(Shape, referent(Shape, agr(_, _, _))).

built([], Before, Nodes) :-
    reverse(Before, Nodes).
built([Node|After0], Before0, Nodes) :-
    (   field(Node, _, Shape), \+ linked(Node, _, _), \+ feature(Node, person(_))   % not counted
    ->  (   count_phrase(Shape, Node, Before0-After0, Before-After)
        ->  true
        ;   field_phrase(Shape, Node, Before0-After0, Before-After)
        )
    ;   Before = [Node|Before0], After = After0
    ),
    built(After, Before, Nodes).

unprinted(referent(Shape, Agreement)) :-
    (   ground(Agreement)
    ->  true
    ;   Shape = number(Number, _)
    ->  Agreement = agr(3, written, Number)
    ;   shape_agreement(Shape, Agreement)
    ).

% Neighbours with one link agree as a phrase.
agreed([], _).
agreed([Node|Nodes], Referents) :-
    (   linked(Node, Target, _)
    ->  neighbours(Nodes, Target, Others, Rest),
        target_agreement(Target, Referents, Agreement),
        agreeing(Agreement, [Node|Others])
    ;   Rest = Nodes
    ),
    agreed(Rest, Referents).

neighbours([Node|Nodes], Target, [Node|Others], Rest) :-
    linked(Node, Target, _),
    !,
    neighbours(Nodes, Target, Others, Rest).
neighbours(Rest, _, [], Rest).

target_agreement(Target, Referents, Agreement) :-
    ( is_list(Target) -> Targets = Target ; Targets = [Target] ),
    convlist(referent_agreement(Referents), Targets, Members),
    (   Members = [Agreement] -> true
    ;   Members == [] -> Agreement = agr(3, written, written)
    ;   together(Members, Agreement)
    ).

referent_agreement(_, noun(Text), Agreement) :-                 % a choice between nouns
    !,
    value_shape(text(Text), [noun], Shape, _),
    shape_agreement(Shape, Agreement).
referent_agreement(Referents, Field, Agreement) :-
    Field \== none,
    referent(Referents, Field, Shape, Agreement),
    Shape \== empty.

% Of one person, *todas elas* is *ela*.
without_all_of_one([], []).
without_all_of_one([Node|After], Nodes) :-
    (   After = [Pronoun|_], lemma(Pronoun, ele), feature(Pronoun, number(sing)),
        kind_of(Node, total), written_in(plur, Node)
    ->  dropped(Node, After, Rest), Nodes = More
    ;   Rest = After, Nodes = [Node|More]
    ),
    without_all_of_one(Rest, More).
