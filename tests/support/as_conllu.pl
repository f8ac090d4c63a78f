:- encoding(utf8).
:- module(prosa_as_conllu, [install/2]).

/** <module> The tree of a clause as CoNLL-U, before the grammar has filled anything in */

:- use_module('../../prolog/batches', []).
:- use_module('../../prolog/grammar/agreement').
:- use_module('../../prolog/order/arrangement').
:- use_module('../../prolog/order/orders').
:- use_module('../../prolog/replies/tree_fields').
:- use_module('../../prolog/tree').

%!  install(+Nothing, -Done) is det.
%   From now on, a batch that wants `conllu` gets each tree as text.
install(_, done) :-
    wrap_predicate(prosa_batches:answers(Job, Requests, Answers), as_conllu, Usual,
                   (   Job = job(_, conllu, _)
                   ->  foldl(prosa_batches:checked(Job), Requests, Answers, Tasks, []),
                       maplist(prosa_as_conllu:written, Tasks)
                   ;   Usual
                   )).

written(Task) :-
    prosa_batches:built(Task, Tree),
    arg(5, Task, Text),
    conllu(Tree, Text).

conllu(Tree, Text) :-
    numbered(Tree, 1, _),
    findall(Lins, ( agree(Tree), arranged(none, Tree, Arranged), lins(Tree, Arranged, Lins) ),
            [Lins|_]),
    with_output_to(string(Text), rows(Lins, 0, Tree)).

numbered(Node, Id, Next) :-
    id(Node, Id),
    First is Id + 1,
    dependents(Node, Dependents),
    foldl(numbered, Dependents, First, Next).

% The rule-based order, as `lin`. A clitic, or a word that has left its head, gets none.
lins(Tree, Arranged, Lins) :-
    findall(Id-Lin,
            ( subtree(Arranged, Head), rule_order(Head, Order), nth0(Middle, Order, 0),
              dependents(Head, Dependents),
              nth0(Index, Order, Position), nth1(Position, Dependents, Node),
              \+ stated_role(Node, proclitic), \+ stated_role(Node, enclitic),
              id(Node, Id), nonvar(Id), id(Head, HeadId),
              once(( subtree(Tree, Stated), id(Stated, HeadId), dependent(Stated, _, Own),
                     id(Own, Id) )),
              Lin is Index - Middle ),
            Lins).

rows(Lins, HeadId, Node) :-
    id(Node, Id), lemma(Node, Lemma), tag(Node, Tag), relation(Node, Base),
    upcase_atom(Tag, Upper),
    ( attribute(Node, subtype(Subtype)) -> Relation = Base:Subtype ; Relation = Base ),
    features(Node, Features),
    features_column(Features, Column),
    format("~w\t_\t~w\t~w\t_\t~w", [Id, Lemma, Upper, Column]),
    attributes(Node, Attributes),
    forall(( member(Attribute, Attributes), Attribute =.. [Name, Value], attribute_name(Name),
             Name \== subtype ),
           format("|~w=~w", [Name, Value])),
    forall(memberchk(Id-Lin, Lins), format("|lin=~w", [Lin])),
    format("\t~w\t~w\t_\t_~n", [HeadId, Relation]),
    forall(dependent(Node, _, Dependent), rows(Lins, Id, Dependent)).
