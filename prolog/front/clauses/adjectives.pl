:- encoding(utf8).
:- module(prosa_adjectives,
          [ adjective_tree/5,           % +Lemma, +Options, +Attributes, +Scope, -Node
            stated_side/4,              % +Lemma, +Options, -Role, -Key
            superlative/1               % +Item
          ]).

/** <module> Adjectives: their degree, their adverbs, and a stated side of the noun */

:- use_module('../../context').
:- use_module('../../tree').
:- use_module(asides).
:- use_module(building).
:- use_module(markup).
:- use_module(noun_phrases).
:- use_module(stated_features).
:- use_module(subordination).

:- lexicon('syntax/adjectives').

%!  adjective_tree(+Lemma, +Options, +Attributes, +Scope, -Node) is det.
adjective_tree(Lemma, [], Attributes, _, Node) :-
    !,
    new_node(Lemma, adj, [], Attributes, [], Node).
adjective_tree(Lemma, Options, Attributes, Scope, Node) :-
    degree(Options, Degree),
    findall(Adverb-Ranks, member(adv(Adverb)-Ranks, Options), Stated),
    degree_marks(Degree, Lemma, Stated, Features, Adverbs),
    maplist(adverb, Adverbs, Dependents),
    (   memberchk(number(Name)-_, Options)
    ->  feature_value(Name, Number), Own = [number(Number)|Features]
    ;   Own = Features
    ),
    new_node(Lemma, adj, Own, Attributes, Dependents, Graded),
    (   memberchk(than(Phrase)-_, Options)
    ->  standard(Degree, Lemma, Adverbs, Phrase, Scope, Standard),
        attach(obl, comparison, Standard, Graded, Compared)
    ;   Compared = Graded
    ),
    foldl(completed(Lemma, Scope), Options, Compared, Completed),
    ( memberchk(quoted-_, Options) -> quoted_phrase(whole, Completed, Whole) ; Whole = Completed ),
    with_markup(Options, Whole, Node).

% capaz *de vencer*, rica *em ferro*
completed(Lemma, Scope, Option-Ranks) -->
    (   { Option = pp(Preposition, Complement) }
    ->  { (   Complement = clause(Sentence)
          ->  nominal_clause(Lemma, Preposition, Sentence, Scope, Node)
          ;   prepositional_tree(Option, Scope, Node)
          ),
          ( tag(Node, verb) -> Relation = advcl ; Relation = obl ),
          serving(Relation, comparison, Ranks, Node) },
        attach_all([Node])
    ;   { functor(Option, Name, _),
          (   memberchk(Name, [adv, degree, number, position, quoted, than]) -> true
          ;   markup_item(Option) -> true
          ;   unbuilt(Option)
          ) }
    ).

adverb(Lemma-Ranks, Node) :-
    leaf(Lemma, adv, Node),
    serving(advmod, _, Ranks, Node).

degree(Options, Degree) :-
    (   memberchk(degree(Stated)-_, Options)
    ->  Degree = Stated
    ;   memberchk(than(_)-_, Options)
    ->  Degree = comparative
    ;   Degree = positive
    ).

degree_marks(positive, _, Adverbs, [], Adverbs) :- !.
degree_marks(absolute, _, Adverbs, [degree(abs)], Adverbs) :- !.
degree_marks(_, Lemma, Stated, Features, Adverbs) :-
    (   known(synthetic_degree(Lemma)),
        \+ ( member(Adverb-_, Stated), Adverb \== mais, known(comparing(Adverb)) )
    ->  Features = [degree(cmp)],                               % *mais bom* is *melhor*
        delete(Stated, mais-_, Adverbs)
    ;   Features = [],
        (   (   known(already_comparative(Lemma))
            ;   known(compared_with_a(Lemma))
            ;   member(Adverb-_, Stated), known(comparing(Adverb))
            )
        ->  Adverbs = Stated
        ;   Adverbs = [mais-[]|Stated]
        )
    ).

% *mais alta que ele*, *tão alta quanto ele*, *a mais alta da turma*, *superior ao dele*
standard(Degree, Lemma, Adverbs, Phrase, Scope, Tree) :-
    (   (   Degree == superlative
        ->  Preposition = de
        ;   known(compared_with_a(Lemma)), Preposition = a
        )
    ->  noun_phrase(Phrase, after(Preposition), Scope, Tree)
    ;   ( member(Adverb-_, Adverbs), known(equative(Adverb)) -> Link = quanto ; Link = que ),
        noun_phrase(Phrase, subject, Scope, Compared),
        with_subordinator(Link, Compared, Tree)
    ).

%!  stated_side(+Lemma, +Options, -Role, -Key) is semidet.
%   The options put the adjective on one side of its noun: *o melhor carro*, *um carro melhor*.
stated_side(Lemma, Options, Role, Key) :-
    \+ memberchk(than(_)-_, Options),
    (   memberchk(position(Side)-_, Options)
    ->  atom_concat(stated_, Side, Role), Key = 1000
    ;   one_word_superlative(Lemma, Options)
    ->  Role = stated_before, Key = 0
    ;   memberchk(degree(_)-_, Options),
        Role = stated_after, Key = 1000
    ).

one_word_superlative(Lemma, Options) :-
    memberchk(degree(superlative)-_, Options),
    \+ memberchk(adv(_)-_, Options),
    ( known(synthetic_degree(Lemma)) ; known(already_comparative(Lemma)) ),
    !.

%!  superlative(+Item) is semidet.
%   Item is an adjective that needs the definite article.
superlative(adj(_, Options)) :-
    memberchk(degree(superlative)-_, Options).
