:- encoding(utf8).
:- module(prosa_message_followers,
          [ with_followers/1,           % +Nodes
            shown_gender/2              % +Node, -Gender
          ]).

/** <module> The words that are linked to a field, and what they show as they are written

A template is right for one value, so its words say what the writer had in mind.
*/

:- use_module('../../morphology').
:- use_module('../../tree').
:- use_module(forms).
:- use_module(nodes).
:- use_module(values).

%!  with_followers(+Nodes) is det.
%   Fills in the attribute followers(Words) of each field.
with_followers(Nodes) :-
    convlist(with_field, Nodes, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(followers, Groups).

with_field(Node, Field-Node) :-
    ( linked(Node, Field, Class) -> Class \== none, \+ lemma(Node, se) ; field(Node, Field, _) ).

followers(Field-Nodes) :-
    (   append(Front, [Node|Back], Nodes), field(Node, Field, Shape), \+ linked(Node, _, _)
    ->  append(Front, Back, All),
        partition(is_value, All, Values, Words),
        attribute(Node, followers(Words)),
        like_the_template(Shape, Node, Values),
        ( Shape = number(_, _) -> true ; in_gender_alone(Front, Back) )
    ;   true
    ).

is_value(Node) :-
    field(Node, _, _).

% If a field has no gender to give, a value that agrees takes the template's: 2 vagas *abertas*.
like_the_template(Shape, Node, Values) :-
    (   shape_agreement(Shape, Agreement), Agreement = agr(_, written, _),
        attribute(Node, followers(Words)),
        member(Word, Words), \+ tag(Word, verb)
    ->  shown_gender(Node, Gender),
        maplist(with_open_gender(Gender), Values)
    ;   true
    ).

with_open_gender(Gender, Node) :-
    agreement(Node, agr(_, Own, _)),
    fill(Own, Gender).

% If a determiner is written in another number than the field, the words in that number follow only
% its gender: *um* dos {x} *foi perdido*.
in_gender_alone(Front, Back) :-
    reverse(Front, Before),
    append(Back, Before, All),
    exclude(is_value, All, Words),
    (   ( Before = [Nearest|_], linked(Nearest, _, determiner) -> true ; Words = [Nearest|_] ),
        written_in(Own, Nearest),
        exclude(written_in(Own), Words, Others),
        member(Other, Others), linked(Other, _, determiner)
    ->  maplist(as_written(number), Others)
    ;   true
    ).

%!  shown_gender(+Node, -Gender) is det.
%   The gender of a field's noun, or else that of its modifiers: duas estudantes *aprovadas*.
shown_gender(Node, Gender) :-
    attribute(Node, followers(Words)),
    (   member(Word, Words), tag(Word, noun), attribute(Word, written(Noun, _, _)),
        noun_reading(Noun, _, only(Gender, _), _)
    ->  true
    ;   member(Word, Words), attribute(Word, written(_, fem, _))
    ->  Gender = fem
    ;   Gender = masc
    ).
