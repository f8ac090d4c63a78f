:- encoding(utf8).
:- module(prosa_heads,
          [ chosen_head/4,              % +Items, -Kind, -Head, -Others
            head_tree/6                 % +Head, +Items, +Scope, -Node, -Reading, -Article
          ]).

/** <module> Which item heads a noun phrase, and the word that it gives */

:- use_module('../../context').
:- use_module('../../morphology').
:- use_module('../../morphology/names').
:- use_module('../../tree').
:- use_module(adjectives).
:- use_module(building).
:- use_module(determiners).
:- use_module(pronouns).
:- use_module(scope).
:- use_module(value_phrases).

%!  chosen_head(+Items, -Kind, -Head, -Others) is semidet.
%   Head is the item with the lowest priority number, and Kind says how its phrase is built.
chosen_head([Item|Items], Kind, Head, Others) :-
    best_head(Items, Item, Best),
    Best = Marked-Ranks,
    ( Marked = head(Plain) -> true ; Plain = Marked ),
    once(priority(Plain, _, Kind)),
    Head = Plain-Ranks,
    selectchk(Best, [Item|Items], Others).

best_head([], Best, Best).
best_head([Item-Ranks|Items], Best0-Ranks0, Best) :-
    (   once(priority(Item, Priority, _)),
        \+ ( once(priority(Best0, Priority0, _)), Priority0-Ranks0 @=< Priority-Ranks )
    ->  best_head(Items, Item-Ranks, Best)
    ;   best_head(Items, Best0-Ranks0, Best)
    ).

priority(range(_, _), 0, range).
priority(head(_), 2, marked).
priority(pronoun(_), 3, pronoun).
priority(noun(_), 4, word).
priority(place(_), 5, word).
priority(name(_), 6, word).
priority(text(_), 7, word).
priority(money(_), 1, amount).
priority(money(_, _), 1, amount).
priority(percent(_), 1, amount).
priority(percent(_, _), 1, amount).
priority(measure(_, _), 1, amount).
priority(measure(_, _, _), 1, amount).
priority(duration(_, _), 1, amount).
priority(duration(_, _, _), 1, amount).
priority(ago(_, _), 8, word).
priority(ago(_, _, _), 8, word).
priority(relative_date(_, _), 8, word).
priority(numeral(_), 9, word).
priority(date(_), 8, word).
priority(date(_, _), 8, word).
priority(date(_, _, _), 8, word).
priority(time(_), 9, word).
priority(time(_, _), 9, word).
priority(adj(_), 10, adjective).
priority(adj(_, _), 10, adjective).
priority(ordinal(_), 11, adjective).
priority(ordinal(_, _), 11, adjective).
priority(count(_), 12, word).
priority(count(_, _), 12, word).
priority(possessor(Owner), 13, determiner) :-                  % a *minha*
    possessive(Owner, _).
priority(det(definite), 14, determiner).
priority(det(indefinite), 14, determiner).
priority(det(Word), Priority, determiner) :-
    determiner_reading(Word, _, Class, _, _),
    Class \== none,
    ( memberchk(Class, [possessive, inner]) -> Priority = 13 ; Priority = 14 ).
priority(joined(_), 15, modifier).
priority(joined(_, _), 15, modifier).
priority(adv(_), 16, word).
priority(pp(_), 17, modifier).
priority(pp(_, _), 17, modifier).
priority(possessor(_), 17, modifier).
priority(reduced(_), 17, modifier).
priority(and(_), 2, list).                                      % only inside head(..)
priority(or(_), 2, list).
priority(series(_, _), 2, list).
priority(series(_, _, _), 2, list).

%!  head_tree(+Head, +Items, +Scope, -Node, -Reading, -Article) is semidet.
%   Items are the others of the phrase, and Reading is as in stated_features.pl. Article says when
%   the head takes one unasked.
head_tree(noun(Word), _, _, Node, reading(Word, 3, Gender, Number), optional) :-
    noun_reading(Word, Lemma, Gender, Number),
    written(Word, Lemma, Attributes),
    new_node(Lemma, noun, [], Attributes, [], Node).
head_tree(name(Name), _, _, Node, reading(Name, 3, either, either), optional) :-
    verbatim_leaf(Name, propn, Node).
head_tree(place(Name), _, _, Node, Reading, place(Article)) :-
    place_reading(Name, Article, Reading),
    new_node(Name, propn, [], [verbatim(yes), entity(place)], [], Node).
head_tree(text(Text), _, _, Node, reading(Text, 3, either, either), optional) :-
    verbatim_leaf(Text, x, Node).
head_tree(adv(Word), _, Scope, Node, reading(Word, 3, either, either), never) :-
    (   known(relative_adverb(Word))                            % para *onde*
    ->  mark_wh(Scope, question),
        new_node(Word, adv, [prontype(int)], [], [], Node)
    ;   leaf(Word, adv, Node)
    ).
head_tree(pronoun(Word), Items, Scope, Node, Reading, never) :-
    pronoun_reading(Word, Lemma, Reading),
    written(Word, Lemma, Own),
    ( memberchk(refers(To)-_, Items) -> Attributes = [refers(To)|Own] ; Attributes = Own ),
    new_node(Lemma, pron, [], Attributes, [], Node),
    (   known(asking_pronoun(Lemma)), \+ ( member(Item-_, Items), functor(Item, relative, _) )
    ->  mark_wh(Scope, question)
    ;   true
    ).
head_tree(adj(Word), Items, Scope, Node, Reading, Article) :-
    head_tree(adj(Word, []), Items, Scope, Node, Reading, Article).
head_tree(adj(Word, Options), _, Scope, Node, reading(Word, 3, Gender, Number), Article) :-
    adjective_reading(Word, Lemma, Gender, Number),
    written(Word, Lemma, Attributes),
    adjective_tree(Lemma, Options, Attributes, Scope, Node),
    ( superlative(adj(Word, Options)) -> Article = needed ; Article = optional ).
head_tree(Value, _, _, Node, Reading, Article) :-
    value_head(Value, Node, Reading, Article).
head_tree(Numeral, _, _, Node, reading(Name, 3, either, either), optional) :-
    numeral_tree(Numeral, Node),
    functor(Numeral, Name, _).

% An explanation names the word as the user wrote it.
written(Word, Lemma, Attributes) :-
    ( Word == Lemma -> Attributes = [] ; Attributes = [written(Word)] ).
