:- encoding(utf8).
:- module(prosa_mention_places,
          [ with_places/1,              % +Tree
            barred_forms/4,             % +Order, +Tree, +Label, -Forms
            precedes/2                  % +First, +Second
          ]).

/** <module> Where a mention stands, and so which brief forms it cannot take

A clause states the place of each mention, and the grammar words the rest around it. A message
leaves the place open, and keeps its order, which is that of the ids. Its parse may be wrong, so a
brief form is allowed there only if the words beside the mention bear it out.
*/

:- use_module('../context').
:- use_module('../tree').

:- lexicon('syntax/control').
:- lexicon('syntax/verbs').

%!  with_places(+Tree) is det.
%   Fills in each open Place of an attribute mention(Label, Place).
with_places(Tree) :-
    with_places(Tree, Tree, Tree).

with_places(Tree, Head, Node) :-
    (   attribute(Node, mention(_, Place)), var(Place)
    ->  once(mention_place(Node, Head, Tree, Place))
    ;   true
    ),
    dependents(Node, Dependents),
    maplist(with_places(Tree, Node), Dependents).

mention_place(Node, _, _, naming) :-
    relation(Node, vocative).
mention_place(Node, _, Tree, naming) :-                         % “{ana} venceu”
    aggregate_all(count, ( subtree(Tree, Mark), lemma(Mark, Sign), memberchk(Sign, ['"', '“', '”']),
                           precedes(Mark, Node) ), Count),
    Count mod 2 =:= 1.
mention_place(Node, Head, _, naming) :-                         % a empresa {loja}, a nova {loja}
    (   labels(Node, Head)
    ;   modifier(Node, Modifier), precedes(Modifier, Node), \+ has_dependent(Node, cop)
    ).
mention_place(Node, Head, Tree, Place) :-
    owns(Node, Head, Tree),
    lemma(Head, Noun),
    (   ( attribute(Node, called(Noun)) ; known(kind_of_place(Noun)) )
    ->  Place = naming                                          % o estado do {estado}
    ;   bare(Node), Place = owner
    ).
mention_place(_, _, _, free).

labels(Node, Head) :-
    relation(Node, Relation),
    memberchk(Relation, [appos, flat, nmod, amod]),
    tag(Head, noun),
    next_to(Head, Node).

% a área desmatada de *{estado}*
owns(Node, Head, Tree) :-
    relation(Node, nmod),
    tag(Head, noun),
    before(Node, Tree, De), relation(De, case), lemma(De, de),
    dependent(Head, det, Article), lemma(Article, o), next_to(Article, Head),
    precedes(Head, De),
    forall(( subtree(Tree, Word), precedes(Head, Word), precedes(Word, De) ), tag(Word, adj)).

%!  barred_forms(+Order, +Tree, +Label, -Forms) is det.
%   Forms has `article` if the name must go without one.
barred_forms(Order, Tree, Label, Forms) :-
    findall(Form,
            ( ( Node = Tree, Head = Tree ; subtree(Tree, Head), dependent(Head, _, Node) ),
              attribute(Node, mention(Label, Place)),
              ( barred(Form, Place, Head) ; Order == ids, barred(Form, Node, Head, Tree) ) ),
            All),
    sort(All, Forms).

barred(Form, naming, _) :-
    member(Form, [description, pronoun, silent]).
barred(possessive, owner, Head) :-                              % um carro *dele*
    (   \+ tag(Head, noun)
    ;   dependent(Head, det, Determiner), \+ lemma(Determiner, o)
    ;   has_dependent(Head, nummod), \+ has_dependent(Head, det)
    ).

barred(article, Node, Head, _) :-
    labels(Node, Head).
barred(pronoun, Node, Head, Tree) :-
    (   modifier(Node, _)
    ;   relation(Node, obj)
    ->  \+ takes_clitic(Node, Head, Tree)
    ;   before(Node, Tree, Verb), tagged(Verb, [verb, aux])     % viu {ana} sair
    ).
barred(silent, Node, Head, Tree) :-
    \+ goes_unsaid(Node, Head, Tree).

takes_clitic(Node, Verb, Tree) :-
    bare(Node),
    tag(Verb, verb),
    before(Node, Tree, Nearest), id(Verb, Id), id(Nearest, Id),
    before(Verb, Tree, Previous),
    \+ ( dependent(Verb, Relation, Previous), tag(Previous, pron), Relation \== nsubj ),
    ( feature(Verb, verbform(inf)) ; feature(Verb, verbform(fin)), \+ tag(Previous, punct) ).

% No clitic may come to open the sentence.
goes_unsaid(Node, Head, Tree) :-
    bare(Node),
    subtree(Tree, Next), next_to(Node, Next), tagged(Next, [verb, aux, adv]),
    \+ ( dependent(Head, obj, Object), attribute(Object, mention(_, _)) ),
    \+ ( before(Node, Tree, Previous), tagged(Previous, [verb, aux, adp]) ).

% It has no mark-up, and no words of its own but its article and its preposition.
bare(Node) :-
    \+ attribute(Node, markup(_)),
    \+ modifier(Node, _).

modifier(Node, Modifier) :-
    dependent(Node, Relation, Modifier),
    \+ memberchk(Relation, [case, punct, cc, mark, advmod]),
    \+ article(Modifier).

% The word before Node, or before its article.
before(Node, Tree, Before) :-
    once(( subtree(Tree, Previous), next_to(Previous, Node) )),
    ( article(Previous) -> before(Previous, Tree, Before) ; Before = Previous ).

article(Node) :-
    tag(Node, det),
    lemma(Node, o).

tagged(Node, Tags) :-
    tag(Node, Tag),
    memberchk(Tag, Tags).

next_to(First, Second) :-
    id(First, Id), id(Second, Next), Next =:= Id + 1.

%!  precedes(+First, +Second) is semidet.
precedes(First, Second) :-
    id(First, Id), id(Second, Later), Id < Later.
