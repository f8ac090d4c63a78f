:- encoding(utf8).
:- module(prosa_modifiers,
          [ with_modifiers/6,           % +Items, +Head, +Use, +Scope, +Node0, -Node
            modifiers//3,               % +Items, +Head, +Scope
            lone_modifiers/3            % +Items, +Scope, -Node
          ]).

/** <module> What stands beside the head of a noun phrase */

:- use_module('../../grammar/counts').
:- use_module('../../morphology').
:- use_module('../../tree').
:- use_module(adjectives).
:- use_module(asides).
:- use_module(building).
:- use_module(dependence).
:- use_module(determiners).
:- use_module(heads).
:- use_module(noun_phrases).
:- use_module(pronouns).
:- use_module(relatives).
:- use_module(scope).
:- use_module(series).
:- use_module(stated_features).
:- use_module(subordination).
:- use_module(value_phrases).

%!  with_modifiers(+Items, +Head, +Use, +Scope, +Node0, -Node) is det.
%   Head is head(Item, Reading, Article), where Article says when the head takes one unasked.
with_modifiers(Stated, Head, Use, Scope, Node0, Node) :-
    one_possessive(Stated, Items),
    split_determiners(Items, Head, Scope, Words, Rest, Possessed),
    without_one(Words, Rest, Others),
    Head = head(_, _, Own),
    ( Possessed == cujo -> Article = cujo ; article_need(Own, Use, Others, Article) ),
    modifiers(Others, Head, Scope, Modifiers, []),
    attach_all(Modifiers, Node0, Modified),
    with_determiners(Words, Article, Scope, Modified, Node).

% Beside det(meu), a pronoun that possesses takes *de*: *minha foto dela*.
one_possessive(Items0, Items) :-
    (   memberchk(possessor(Owner)-Ranks, Items0),
        member(det(Word)-_, Items0),
        determiner_reading(Word, _, possessive, _, _)
    ->  selectchk(possessor(Owner)-Ranks, Items0, pp(de, Owner)-Ranks, Items)
    ;   Items = Items0
    ).

% *seu caderno*, not *seu 1 caderno*
without_one(Determiners, Items0, Items) :-
    (   member(One, [count(1), count(1, [words-_]), count(1, [words(_)-_])]),
        memberchk(One-_, Items0),
        selectchk(One-_, Items0, Rest),
        (   member(Word-_, Determiners), determiner_reading(Word, Lemma, _, _, _)
        ;   member(adj(Word)-_, Rest), adjective_reading(Word, Lemma, _, _)
        ),
        implies_one(Lemma)
    ->  Items = Rest
    ;   Items = Items0
    ).

split_determiners([], _, _, [], [], _).
split_determiners([Item-Ranks|Items], Head, Scope, Words, Others, Possessed) :-
    (   Item = det(Word)
    ->  Words = [Word-Ranks|MoreWords], Others = Rest
    ;   ( Item = possessor(gap(_)) ; Item = pp(de, gap(_)) ),
        Head = head(noun(_), _, _)
    ->  Possessed = cujo, Words = MoreWords, Others = Rest,
        mark_wh(Scope, relative)
    ;   superlative(Item),                                      % a melhor casa *da rua*
        Item = adj(Adjective, Options0),
        selectchk(than(Group)-_, Options0, Options)
    ->  Words = MoreWords, Others = [adj(Adjective, Options)-Ranks, pp(de, Group)-[]|Rest]
    ;   Item = possessor(Owner),
        \+ Head = head(pronoun(_), _, _),
        possessive(Owner, Word)
    ->  Words = [Word-Ranks|MoreWords], Others = Rest
    ;   Words = MoreWords, Others = [Item-Ranks|Rest]
    ),
    split_determiners(Items, Head, Scope, MoreWords, Rest, Possessed).

article_need(Own, Use, Items, Article) :-
    (   (   memberchk(Own, [needed, place(article)])
        ;   Own == governed, Use = governed(_)
        ;   Own == place(bare), memberchk(adj(_)-_, Items)      % *a* bela Salvador
        ;   Own \== never, member(Item-_, Items), superlative(Item)
        )
    ->  Article = needed
    ;   Own == never
    ->  Article = never
    ;   Article = optional
    ).

%!  modifiers(+Items, +Head, +Scope)// is det.
modifiers([], _, _) --> [].
modifiers([Item-Ranks|Items], Head, Scope) -->
    (   { feature_item(Item-Ranks) }
    ->  []
    ;   { ( modifier(Item, Head, Scope, Relation, Role, Node) -> true ; unbuilt(Item) ),
          serving(Relation, Role, Ranks, Node) },
        [Node]
    ),
    modifiers(Items, Head, Scope).

% modifier(+Item, +Head, +Scope, -Relation, -Role, -Node): Role is open where the words decide it.
modifier(adj(Word), Head, Scope, Relation, Role, Node) :-
    modifier(adj(Word, []), Head, Scope, Relation, Role, Node).
modifier(adj(Word, Options), _, Scope, amod, Role, Node) :-
    adjective_reading(Word, Lemma, Gender, Number),
    suggested(Gender, Number, Attributes),
    adjective_tree(Lemma, Options, Attributes, Scope, Node),
    ( stated_side(Lemma, Options, Role, Key) -> turn(Node, Key) ; true ).
modifier(Item, Head, Scope, Relation, Role, Node) :-
    (   Item = pp(Preposition, clause(Sentence)), Head = head(noun(Word), _, _)
    ->  noun_reading(Word, Lemma, _, _),
        nominal_clause(Lemma, Preposition, Sentence, Scope, Node)
    ;   prepositional_tree(Item, Scope, Node)
    ),
    (   tag(Node, verb)
    ->  Relation = acl
    ;   Relation = nmod,
        ( Item = pp(_, clause(_)) -> Role = other_phrase ; true )
    ).
modifier(adv(Word), _, _, advmod, Role, Node) :-
    (   atom_concat(Bound, ' de', Word)                         % com *mais da* metade
    ->  Role = prelude,
        leaf(Bound, adv, Adverb),
        leaf(de, adp, Preposition),
        attach(fixed, sequel, Preposition, Adverb, Node)
    ;   leaf(Word, adv, Node)
    ).
modifier(joined(Items), Head, Scope, Relation, Role, Node) :-
    modifier(joined(Items, e), Head, Scope, Relation, Role, Node).
modifier(joined(Items, Conjunction), Head, Scope, Relation, Role, Node) :-
    series_link(Conjunction, [], Link),
    maplist(joined_member(Head, Scope), Items, [Relation|Relations], Members),
    coordinated(Link, Members, Node),
    turn(Node, key(200, 0, 0)),
    (   Relation \== amod -> true
    ;   maplist(==(amod), Relations) -> Role = stated_after
    ;   Role = de_phrase
    ).
modifier(noun(Word), _, _, nmod, second_noun, Node) :-
    (   noun_reading(Word, Lemma, either, _)
    ->  leaf(Lemma, noun, Node)
    ;   new_node(Word, noun, [], [frozen(yes)], [], Node)
    ).
modifier(head(Item), Head, Scope, Relation, Role, Node) :-
    modifier(Item, Head, Scope, Relation, Role, Node).
modifier(name(Name), Head, _, appos, Role, Node) :-
    ( names_a_person(Head) -> Role = late_name ; Role = name ),
    verbatim_leaf(Name, propn, Node).
modifier(place(Name), _, _, appos, name, Node) :-
    new_node(Name, propn, [], [verbatim(yes), entity(place)], [], Node),
    turn(Node, 1).
modifier(text(Text), _, _, appos, name, Node) :-
    verbatim_leaf(Text, x, Node),
    turn(Node, 2).
modifier(pronoun(Word), _, _, appos, name, Node) :-
    new_node(Word, pron, [], [frozen(yes)], [], Node).
modifier(Count, head(Head, _, _), _, nummod, _, Node) :-
    functor(Count, count, _),
    ( Head = pronoun(_) -> numeral_tree(Count, Node) ; counting_tree(Count, Node) ).
modifier(Ordinal, _, _, amod, _, Node) :-
    functor(Ordinal, ordinal, _),
    numeral_tree(Ordinal, Node).
modifier(relative(Sentence), Head, Scope, Relation, Role, Node) :-
    modifier(relative(Sentence, restrictive), Head, Scope, Relation, Role, Node).
modifier(relative(Sentence, Kind), Head, Scope, acl, Role, Node) :-
    ( nonspecific(Sentence, Scope) -> Demand = subjunctive ; Demand = none ),
    relative_tree(Sentence, Head, Demand, Scope, Clause),
    restricting(Kind, Clause, Role, Node).
modifier(reduced(Sentence), Head, Scope, Relation, Role, Node) :-
    modifier(reduced(Sentence, restrictive), Head, Scope, Relation, Role, Node).
modifier(reduced(Sentence, Kind), _, Scope, acl, Role, Node) :-
    reduced_tree(Sentence, Scope, Clause),
    restricting(Kind, Clause, Role, Node).
modifier(apposition(Phrase, Marks), _, Scope, appos, Role, Node) :-
    same_referent(Phrase, Scope, Inner),
    ( Marks == none -> Role = name ; Marks == brackets -> Role = parenthesis ; Role = apposition ),
    set_off_by(Marks, Inner, Node).
modifier(apposition(Phrase), _, Scope, appos, apposition, Node) :-
    same_referent(Phrase, Scope, Inner),
    between_marks(',', ',', Inner, Node).
modifier(parenthesis(Phrase), _, Scope, appos, parenthesis, Node) :-
    same_referent(Phrase, Scope, Inner),
    between_marks('(', ')', Inner, Node).
modifier(Value, head(Head, _, _), Scope, Relation, Role, Node) :-
    chosen_head([Value-[]], _, _, _),
    (   functor(Value, time, _), functor(Head, Day, _),         % 1º de março *às 15h*
        memberchk(Day, [date, relative_date, ago, adv])
    ->  Relation = nmod, Role = other_phrase, Use = after(a)
    ;   Relation = appos, Role = name, Use = subject
    ),
    noun_phrase([Value-[]], Use, Scope, Node),
    turn(Node, 3).

restricting(restrictive, Clause, relative, Clause) :- !.
restricting(Kind, Clause, aside, Node) :-
    ( Kind == nonrestrictive -> Marks = commas ; Marks = Kind ),
    set_off_by(Marks, Clause, Node).

joined_member(Head, Scope, Item, Relation, Node) :-
    once(modifier(Item, Head, Scope, Relation, _, Placed)),
    unattached(Placed, Node).

% An apposition keeps the features that it states.
same_referent(Phrase, Scope, Node) :-
    scope_tense(Scope, Tense),
    clause_scope(unsaid, Tense, Inner),
    noun_phrase(Phrase, predicate, Inner, Node).

%!  lone_modifiers(+Items, +Scope, -Node) is det.
%   A phrase with no head, as in *a casa fica no centro*.
lone_modifiers(Items, Scope, Node) :-
    delete(Items, det(none)-_, Spoken),
    sort(2, @=<, Spoken, InOrder),
    modifiers(InOrder, head(none, none, none), Scope, Modifiers, []),
    in_sequence(Modifiers, Node),
    ( tag(Node, adj) -> state_features(reading('', 3, either, either), Items, Node) ; true ).
