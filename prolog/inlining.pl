:- encoding(utf8).
:- module(prosa_inlining, []).

/** <module> Compiling small predicates into their callers

The grammar reads trees and the lexicon through small predicates, and the calls alone would take a
quarter of its time. A module may give inlined(Module:Goal, Body) for a predicate that it exports.
Body means the same as Goal, so nothing else depends on this file. The directive `:- inline(List)`
gives it for the predicates below it. Each has one clause, which calls only what is built in or
inlined.
*/

:- multifile inlined/2.
:- dynamic wanted/2.

system:term_expansion((:- inline(Predicates)), []) :-
    prolog_load_context(module, Module),
    sub_atom(Module, 0, _, _, prosa_),
    forall(member(Name/Arity, Predicates),
           ( functor(Head, Name, Arity), assertz(prosa_inlining:wanted(Module, Head)) )).
% The source is kept, since clause/2 does not always give back what was compiled.
system:term_expansion(Clause, [Clause, (prosa_inlining:inlined(Module:Goal, Body) :- Unfold)]) :-
    prolog_load_context(module, Module),
    ( Clause = (Head :- Stated) -> true ; Head = Clause, Stated = true ),
    retract(prosa_inlining:wanted(Module, Head)),
    expand_goal(Stated, Expanded),
    Head =.. [Name|Parameters],
    same_length(Parameters, Arguments),
    Goal =.. [Name|Arguments],
    Unfold = prosa_inlining:matched(Parameters, Arguments, Arguments, Body, Expanded).

% A new variable simply becomes the argument. Any other parameter is unified when the code runs.
matched([], [], _, Body, Body).
matched([Parameter|Parameters], [Argument|Arguments], All, Body, Stated) :-
    (   var(Parameter), \+ ( sub_term(Seen, All), Seen == Parameter )
    ->  Parameter = Argument, Body = Rest
    ;   Body = (Argument = Parameter, Rest)
    ),
    matched(Parameters, Arguments, All, Rest, Stated).

expansion(once(Goal), _, ( Goal -> true )) :-
    nonvar(Goal).
expansion(ignore(Goal), _, ( Goal -> true ; true )) :-
    nonvar(Goal).
expansion(memberchk(Item, Atoms), _, ( var(Item) -> Item = First ; Tests )) :-
    var(Item),
    \+ var_property(Item, fresh(true)),
    is_list(Atoms),
    Atoms = [First|_],
    maplist(atom, Atoms),
    comparisons(Atoms, Item, Tests).
expansion(memberchk(Item, List), _,
          ( '$memberchk'(Item, List, Rest),
            ( nonvar(Rest) -> true ; prosa_inlining:open_list(Item, List) ) )) :-
    current_predicate(system:'$memberchk'/3).
expansion(member(Item, List), _, ( List = [First|Rest], prosa_inlining:among(Rest, Item, First) )).
expansion(Goal, Caller, Body) :-
    inlined(Module:Goal, Body),
    functor(Goal, Name, Arity),
    current_predicate(Caller:Name/Arity),
    predicate_property(Caller:Goal, imported_from(Module)).

among(_, Item, Item).
among([Next|Rest], Item, _) :-
    among(Rest, Item, Next).

open_list(Item, List) :-
    call(memberchk, Item, List).

comparisons([], _, fail).
comparisons([Atom|Atoms], Item, ( Item == Atom -> true ; Tests )) :-
    comparisons(Atoms, Item, Tests).

system:goal_expansion(Goal, Body) :-
    compound(Goal),
    prolog_load_context(module, Caller),
    sub_atom(Caller, 0, _, _, prosa_),
    \+ sub_atom(Caller, 0, _, _, prosa_realiser),
    prosa_inlining:expansion(Goal, Caller, Body).
