:- encoding(utf8).
:- module(prosa_context,
          [ realiser/1,                 % -Module
            with_realiser/2,            % +Module, :Goal
            lexicon/1,                  % +File
            lexicon_fact/1,             % ?Fact
            listed_facts/2,             % +Fact, -Facts
            known/1,                    % ?Fact
            known_goal/2,               % +Fact, -Goal
            any_fact/1,                 % ?Fact
            user_fact/1,                % ?Fact
            setting/1,                  % ?Setting
            add_clause/1,               % +Clause
            add_own_rule/3,             % +Head, +Body, +Rule
            add_setting/1,              % +Setting
            forget_realiser/0,
            within_steps/1              % :Goal
          ]).

/** <module> The shipped lexicon, and each realiser's own words, rules and settings

A realiser is a Prolog module that holds what its user added. Only the current one is seen.
*/

:- use_module(errors).
:- use_module(inlining, []).

:- inline([realiser/1]).

:- meta_predicate with_realiser(+, 0), within_steps(0).
:- dynamic defines/2, setting/2.

%!  realiser(-Module) is det.
%   The current realiser.
realiser(Module) :-
    (   nb_current(prosa_realiser, Current), Current \== []
    ->  Module = Current
    ;   Module = prosa_realiser_0
    ).

%!  with_realiser(+Module, :Goal) is semidet.
%   Runs Goal once with Module as the current realiser.
with_realiser(Module, Goal) :-
    realiser(Outer),
    b_setval(prosa_realiser, Module),
    once(Goal),
    b_setval(prosa_realiser, Outer).

%!  lexicon(+File) is det.
%   Loads the facts of lexicon/File.pl. For use as a directive.
lexicon(File) :-
    lexicon_loader(File, Goal),
    call(Goal).

lexicon_loader(File, load_files(prosa_lexicon:Path, Options)) :-
    Options = [if(not_loaded), encoding(utf8), qcompile(part)],
    module_property(prosa_context, file(Here)),
    atom_concat('../lexicon/', File, Relative),
    absolute_file_name(Relative, Path, [relative_to(Here), extensions([pl]), access(read)]).

% A compiled grammar includes a file only if the directive is load_files/2 itself.
system:term_expansion((:- lexicon(File)), (:- Goal)) :-
    prolog_load_context(module, Module),
    predicate_property(Module:lexicon(_), imported_from(prosa_context)),
    lexicon_loader(File, Goal).

%!  lexicon_fact(?Fact) is nondet.
%   Fact has the name and arity of a predicate of the shipped lexicon.
lexicon_fact(Fact) :-
    current_predicate(_, prosa_lexicon:Fact),
    \+ predicate_property(prosa_lexicon:Fact, imported_from(_)),
    Fact \= term_expansion(_, _).

%!  listed_facts(+Fact, -Facts) is semidet.
%   A lexicon fact whose first argument is a list stands for one fact for each member.
listed_facts(Fact, Facts) :-
    Fact =.. [Name, Words|Rest],
    is_list(Words),
    findall(One, ( member(Word, Words), One =.. [Name, Word|Rest] ), Facts).

prosa_lexicon:term_expansion(Fact, Facts) :-
    listed_facts(Fact, Facts).

%!  known(?Fact) is nondet.
%   The user's facts that match Fact or, if none does, the shipped ones.
known(Fact) :-
    (   user_fact(Fact)
    *-> true
    ;   prosa_lexicon:Fact
    ).

prosa_inlining:inlined(prosa_context:known(Fact),
                       ( prosa_context:defines(Fact, _) -> prosa_context:known_here(Fact)
                       ; prosa_lexicon:Fact )) :-
    callable(Fact).

known_here(Fact) :-
    known(Fact).

%!  known_goal(+Fact, -Goal) is det.
%   Goal does what known(Fact) does, and is faster in a loop.
known_goal(Fact, Goal) :-
    ( \+ defines(Fact, _) -> Goal = prosa_lexicon:Fact ; Goal = prosa_context:known(Fact) ).

%!  any_fact(?Fact) is nondet.
%   The user's facts and then the shipped ones, for going through all the facts of a kind.
any_fact(Fact) :-
    ( user_fact(Fact) ; prosa_lexicon:Fact ).

%!  user_fact(?Fact) is nondet.
%   Fact follows from the lexicon and grammar files of the current realiser.
user_fact(Fact) :-
    defines(Fact, Module),
    realiser(Module),
    catch(Module:Fact, Exception, rule_threw(Exception)).

rule_threw(Exception) :-
    (   Exception \== inference_limit_exceeded,
        running_rule(Rule)
    ->  fault(Exception, Fault),
        get_dict(message, Fault, Cause),
        refuse(rule, _{}, "~w, raised an error: ~w", [Rule, Cause])
    ;   throw(Exception)
    ).

running_rule(Text) :-
    nb_current(prosa_rule, Text),
    Text \== none.

%!  setting(?Setting) is nondet.
%   Setting is counts(Directory), dictionary(Index), default(Feature, Value) or disabled(Rule).
setting(Setting) :-
    setting(Setting, Module),
    realiser(Module).

prosa_inlining:inlined(prosa_context:setting(Setting),
                       ( prosa_context:setting(Setting, Module), prosa_context:realiser(Module) )).

%!  add_clause(+Clause) is det.
%   Adds a fact or a rule to the current realiser.
add_clause(Clause) :-
    realiser(Module),
    assertz(Module:Clause),
    ( Clause = (Head :- _) -> true ; Head = Clause ),
    functor(Head, Name, Arity),
    functor(General, Name, Arity),
    ( defines(General, Module) -> true ; assertz(defines(General, Module)) ).

%!  add_own_rule(+Head, +Body, +Rule) is det.
%   Adds a rule that notes, before each of its goals, that it is the one running. So an error or a
%   loop can be blamed on it. Rule is rule(Name, File, Line).
add_own_rule(Head, Body, rule(Name, File, Line)) :-
    format(atom(Text), "the rule ~w, at ~w:~d", [Name, File, Line]),
    noted(Body, nb_setval(prosa_rule, Text), Noted),
    add_clause((Head :- Noted)).

noted(Body, Note, Noted) :-
    (   nonvar(Body), Body =.. [Control, First, Second], memberchk(Control, [',', ;, ->, *->])
    ->  noted(First, Note, Left),
        noted(Second, Note, Right),
        Noted =.. [Control, Left, Right]
    ;   Body == true
    ->  Noted = true
    ;   Noted = (Note, Body)
    ).

%!  add_setting(+Setting) is det.
add_setting(Setting) :-
    realiser(Module),
    ( setting(Setting, Module) -> true ; assertz(setting(Setting, Module)) ).

%!  forget_realiser is det.
%   Removes all that was added to the current realiser.
forget_realiser :-
    realiser(Module),
    retractall(setting(_, Module)),
    forall(retract(defines(Head, Module)), retractall(Module:Head)).

%!  within_steps(:Goal) is semidet.
%   Runs Goal once, but stops it if it takes far more steps than any sentence needs.
within_steps(Goal) :-
    nb_setval(prosa_rule, none),
    call_with_inference_limit(Goal, 20_000_000, Outcome),
    !,
    (   Outcome == inference_limit_exceeded
    ->  ( running_rule(Rule) -> atom_concat(Rule, ',', Subject) ; Subject = 'a rule' ),
        refuse(rule, _{}, "stopped after 20 million steps: ~w probably loops", [Subject])
    ;   true
    ).
