:- encoding(utf8).
:- module(prosa_scope,
          [ clause_scope/3,             % +Subject, +Tense, -Scope
            clause_scope/4,             % +Subject, +Tense, +Clause, -Scope
            scope_clause/2,             % +Scope, ?Clause
            scope_subject/2,            % +Scope, -Subject
            scope_tense/2,              % +Scope, -Tense
            constituent_scope/3,        % +Scope, -Inner, -Wh
            wordless_scope/2,           % +Scope, -Plain
            mark_wh/2,                  % +Scope, +Kind
            default/3,                  % +Feature, +Usual, -Value
            unnamed/2                   % +Value, -Plain
          ]).

/** <module> What a phrase knows of the clause around it, and what it tells the clause

A scope is scope(Subject, Tense, Wh, Clause). Subject is `said` or `unsaid`. A word such as
*quantos* or *cujo* binds Wh, however deep it lies in its constituent.
*/

:- use_module('../../context').

:- inline([clause_scope/3, clause_scope/4, scope_clause/2, scope_subject/2, scope_tense/2,
           constituent_scope/3, wordless_scope/2]).

%!  clause_scope(+Subject, +Tense, -Scope) is det.
clause_scope(Subject, Tense, scope(Subject, Tense, _, none)).

%!  clause_scope(+Subject, +Tense, +Clause, -Scope) is det.
%   Clause is clause(Verb, Items, Parts, Node), for the clauses inside it to consult. Node is the
%   subject's, or `none`.
clause_scope(Subject, Tense, Clause, scope(Subject, Tense, _, Clause)).

%!  scope_clause(+Scope, ?Clause) is semidet.
scope_clause(scope(_, _, _, Clause), Clause).

%!  scope_subject(+Scope, -Subject) is det.
scope_subject(scope(Subject, _, _, _), Subject).

%!  scope_tense(+Scope, -Tense) is det.
scope_tense(scope(_, Tense, _, _), Tense).

%!  constituent_scope(+Scope, -Inner, -Wh) is det.
%   Inner is the scope of one constituent. Building it may bind Wh to `question` or `relative`.
constituent_scope(scope(Subject, Tense, _, Clause), scope(Subject, Tense, Wh, Clause), Wh).

%!  wordless_scope(+Scope, -Plain) is det.
%   Scope without its clause, which only another clause consults.
wordless_scope(scope(Subject, Tense, Wh, _), scope(Subject, Tense, Wh, none)).

%!  mark_wh(+Scope, +Kind) is det.
mark_wh(scope(_, _, Wh, _), Kind) :-
    ignore(Wh = Kind).

%!  default(+Feature, +Usual, -Value) is det.
%   The application's default for Feature, or else Usual.
default(Feature, Usual, Value) :-
    ( setting(default(Feature, Set)) -> Value = Set ; Value = Usual ).

%!  unnamed(+Value, -Plain) is det.
%   Value without the id that it came by.
unnamed(Value, Plain) :-
    ( Value = named(_, Inner) -> unnamed(Inner, Plain) ; Plain = Value ).
