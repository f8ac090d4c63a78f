:- encoding(utf8).
:- module(prosa_tree_fields,
          [ tree_fields/3,              % +RuleSet, +Tree, -Fields
            features_column/2           % +Features, -Column
          ]).

/** <module> An arranged tree and its orders, as the search gets them */

:- use_module('../memo').
:- use_module('../order/orders').
:- use_module('../text').
:- use_module('../tree').

%!  tree_fields(+RuleSet, +Tree, -Fields) is det.
%   Fields is Word, or [Word, Orders|Dependents]. Both are text, which Python reads once for each
%   word and each shape. Orders is [Preferred, Orders] or [Preferred, Before, Apart].
tree_fields(RuleSet, Node, @(Fields)) :-
    fields(RuleSet, Node, Fields).

fields(RuleSet, Node, Fields) :-
    word(Node, Word),
    features(Node, Features),
    relation(Node, Base),
    ( attribute(Node, subtype(Subtype)) -> Relation = Base:Subtype ; Relation = Base ),
    memo(word_text(Word, Features, Relation, Text)),
    dependents(Node, Dependents),
    (   Dependents == []
    ->  Fields = Text
    ;   phrase_shape(RuleSet, Node, Shape),
        memo(orders_text(Shape, Orders)),
        Fields = [Text, Orders|Below],
        each_fields(Dependents, RuleSet, Below)
    ).

each_fields([], _, []).
each_fields([Node|Nodes], RuleSet, [Fields|More]) :-
    fields(RuleSet, Node, Fields),
    each_fields(Nodes, RuleSet, More).

orders_text(Shape, Text) :-
    orders_of_shape(Shape, Preferred, Allowed),
    order_lists(Allowed, Lists),
    format(string(Text), "~w", [[Preferred|Lists]]).

order_lists(orders(Orders), [Orders]).
order_lists(constraints(Before, Apart), Lists) :-
    maplist(maplist(pair_list), [Before, Apart], Lists).

pair_list(A-B, [A, B]).

% Between spaces: the tag, the features, the relation and the lengths of form and lemma. Then come
% the form, the lemma and the speller's marks, which may hold any character.
word_text(word(Form, Lemma, Tag, Marks), Features, Relation, Text) :-
    ( memberchk(verbatim(yes), Marks) -> Shown = [verbatim(yes)|Features] ; Shown = Features ),
    memo(features_column(Shown, Column)),
    ( Relation = Base:Subtype -> atomic_list_concat([Base, Subtype], :, Name) ; Name = Relation ),
    atom_length(Form, FormLength),
    atom_length(Lemma, LemmaLength),
    ( Marks == [] -> Written = '[]' ; memo(marks_text(Marks, Written)) ),
    atomics_to_string([Tag, ' ', Column, ' ', Name, ' ', FormLength, ' ', LemmaLength, ' ',
                       Form, Lemma, Written], Text).

marks_text(Marks, Text) :-
    format(string(Text), "~k", [Marks]).

%!  features_column(+Features, -Column) is det.
%   [number(plur), verbform(fin)] is 'Number=Plur|VerbForm=Fin'.
features_column(Features, Column) :-
    maplist(feature_text, Features, Texts),
    msort(Texts, Sorted),
    ( Sorted == [] -> Column = '_' ; atomic_list_concat(Sorted, '|', Column) ).

feature_text(Feature, Text) :-
    Feature =.. [Name, Value],
    (   memberchk(Name-Label, [verbform-'VerbForm', prontype-'PronType', numtype-'NumType',
                               extpos-'ExtPos'])
    ->  true
    ;   capitalised(Name, Label)
    ),
    capitalised(Value, Capitalised),
    atomic_list_concat([Label, =, Capitalised], Text).
