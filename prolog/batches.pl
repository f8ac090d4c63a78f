:- encoding(utf8).
:- module(prosa_batches,
          [ realise_batch/2,            % +Batch, -Answers
            spell_batch/2,              % +Batch, -Texts
            contractions/2,             % +Nothing, -Contractions
            entity_items/2,             % +Nothing, -Openings
            switches/2                  % +Nothing, -Rules
          ]).

/** <module> What a realiser asks of the grammar */

:- use_module(context).
:- use_module(errors).
:- use_module(front/clauses).
:- use_module(front/clauses/entities, [entity_item/1]).
:- use_module(grammar/agreement).
:- use_module(input/check).
:- use_module(input/choices).
:- use_module(input/places).
:- use_module(input/reading).
:- use_module(input/substitution).
:- use_module(input/vocabulary).
:- use_module(order/arrangement).
:- use_module(order/orders).
:- use_module(order/rules).
:- use_module(replies/tree_fields).
:- use_module(spelling/spelling).

:- autoload('front/dependencies', [dependency_tree/2]).
:- autoload('front/mentions', [mentioned/3, mentions_in/2]).
:- autoload('replies/explanations', [reasons/3]).

%!  realise_batch(+Batch, -Answers) is det.
%   Batch is batch(Job, Requests). A request is tree(Rows), as in front/dependencies.pl, or
%   r(Text, Definitions, Row, Picks, Changes), with each definition as d(Text, Place, Id, Fault).
%   Changes lists synonyms, or is forms(Forms) as in front/mentions.pl.
%   Job is `words`, or job(Orders, Want, Style). Orders is `rules`, `as_written`, or a rule set of
%   order/orders.pl; Want is `text`, `tree`, `explained` or `mentions`.
%
%   An answer is the text where there is nothing to rank, [Tree|Notes] as in replies/,
%   the Kind-Lemma pairs of the content words, or a fault. That of a sentence with one_of/1 is
%   choices(Choices, [Tree|Notes]); see input/choices.pl.
realise_batch(batch(Job, Requests), Answers) :-
    set_prolog_stack(global, low(500_000)),     % Backtracking frees each chunk's memory anyway.
    findall(Answer,
            ( chunk(Requests, Chunk), chunk_answers(Job, Chunk, Found), member(Answer, Found) ),
            Answers).

chunk(Requests, Chunk) :-
    (   length(First, 24), append(First, Rest, Requests)
    ->  ( Chunk = First ; chunk(Rest, Chunk) )
    ;   Chunk = Requests
    ).

% A fault spares the other requests of its chunk, which are then taken one by one.
chunk_answers(Job, Requests, Answers) :-
    (   setting(own_rules)
    ->  maplist(attempt(limited_answer(Job)), Requests, Answers)
    ;   Requests = [_, _|_], attempt(answers(Job), Requests, Found), is_list(Found)
    ->  Answers = Found
    ;   maplist(attempt(answer(Job)), Requests, Answers)
    ).

limited_answer(Job, Request, Answer) :-
    within_steps(answer(Job, Request, Answer)).

answer(Job, Request, Answer) :-
    amending(answers(Job, [Request], [Answer]), placed(Request)).

% The road that every input takes. Each step goes through all the requests before the next begins,
% which is a fifth faster, since its code stays in the processor's cache.
answers(Job, Requests, Answers) :-
    foldl(checked(Job), Requests, Answers, Tasks, []),
    maplist(built, Tasks, Trees),
    maplist(agreed, Trees),
    maplist(in_slots, Tasks, Trees, Arranged),
    maplist(answered, Tasks, Arranged).

% A request that needs a tree leaves task(Input, RuleSet, Want, Style, Answer).
checked(Job, tree(Rows), Answer) -->
    !,
    task(Job, tree(Rows), Answer).
checked(Job, r(Text, Sources, Row, Picks, Changes), Answer) -->
    { read_data(Text, Term), maplist(definition_read, Sources, Definitions) },
    (   { clause_definition(Term, _, definition(_, Kind, Body, _)) }
    ->  { definition(Kind, Type),
          ( sub_term('$variable'(_), Body) -> true ; checked_value(Type, Body, Definitions, _) ),
          Answer = '' }
    ;   { ( Job = job(as_written, _, _) -> Lists = as_written ; Lists = unordered ),
          with_picks(Picks, checked_statement(Term, Definitions, options(Row, Lists), Checked), Met)
        },
        changed(Job, Changes, Checked, Met, Answer)
    ),
    !.

changed(words, _, Checked, _, Words) -->
    { content_words(Checked, Words) }.
changed(job(_, mentions, _), _, Checked, _, Sentences) -->
    !,
    { mentions_in(Checked, Sentences) }.
changed(Job, forms(Forms), Checked, _, Answer) -->              % Its choices have been made.
    !,
    { mentioned(Forms, Checked, Statement) },
    task(Job, Statement, Answer).
changed(job(Orders, Want, Style), Substitutions, Checked, Met, Answer) -->
    { substituted(Substitutions, Checked, Statement) },
    (   { Met == [] }
    ->  task(job(Orders, Want, Style), Statement, Answer)
    ;   { ( Want == text -> Wanted = tree ; Wanted = Want ), Answer = choices(Met, Tree) },
        task(job(Orders, Wanted, Style), Statement, Tree)
    ).

task(job(Orders, Want, Style), Input, Answer) -->
    { memberchk(Orders, [rules, as_written]) -> RuleSet = none ; RuleSet = Orders },
    [task(Input, RuleSet, Want, Style, Answer)].

built(task(Input, _, _, _, _), Tree) :-
    once(( Input = tree(Rows) -> dependency_tree(Rows, Tree) ; statement_tree(Input, Tree) )).

agreed(Tree) :-
    once(agree(Tree)).

in_slots(task(_, RuleSet, _, _, _), Tree, Arranged) :-
    once(arranged(RuleSet, Tree, Arranged)).

answered(task(_, RuleSet, Want, Style, Answer), Tree) :-
    (   Want == text, only_words(RuleSet, Tree, Words)
    ->  once(spell(Style, Words, Answer))
    ;   once(tree_fields(RuleSet, Tree, Fields)),
        ( Want == explained -> reasons(RuleSet, Tree, Notes) ; Notes = [] ),
        Answer = [Fields|Notes]
    ).

% A fault lies in the sentence or in a definition, which Python knows by its position.
placed(tree(_), Fault, Fault).
placed(r(Text, Sources, _, _, _), Fault0, Fault) :-
    (   \+ get_dict(definition, Fault0, _),
        located(Text, Fault0, Fault)
    ->  true
    ;   nth0(Index, Sources, d(Source, Place, Name, Known)),
        definition_read(d(Source, Place, Name, Known), definition(Id, _, _, _)),
        (   get_dict(definition, Fault0, Holder)
        ->  Id == Holder,
            ( Known == '', located(Source, Fault0, Located) -> true ; Located = Fault0 )
        ;   Known == '',
            located(Source, Fault0, Located)
        )
    ->  put_dict(definition, Located, Index, Fault)
    ;   Fault = Fault0
    ).

% A faulty definition troubles only the sentences that use it.
definition_read(d(Text, Place, Id, Known), Definition) :-
    catch(read_definition(Text, Place, Known, Definition), prosa_error(Fault),
          Definition = definition(Id, _, '$fault'(Fault), Place)).

read_definition(Text, Place, Known, Definition) :-
    (   Known \== ''
    ->  refuse("~w", [Known])
    ;   read_data(Text, Clause),
        clause_definition(Clause, Place, Definition)
    ->  true
    ;   refuse("write object(Id, [..]) or act(Id, [..])", [])
    ).

%!  spell_batch(+Batch, -Texts) is det.
%   Batch is Style-Sentences, each a list of words.
spell_batch(Style-Sentences, Texts) :-
    findall(Text, ( member(Words, Sentences), within_steps(spell(Style, Words, Text)) ), Texts).

%!  contractions(+Nothing, -Contractions) is det.
%   Each contraction with its two words, as in do-[de, o].
contractions(_, Contractions) :-
    findall(Fused-[First, Second],
            ( member(Name, [contraction, optional_contraction]),
              Fact =.. [Name, First, Second, Fused],
              any_fact(Fact) ),
            Contractions).

%!  entity_items(+Nothing, -Openings) is det.
%   How the text of each item that makes an entity begins, as in `short(`.
entity_items(_, Openings) :-
    findall(Opening,
            ( entity_item(Item), functor(Item, Name, Arity),
              ( Arity == 0 -> Opening = Name ; atom_concat(Name, '(', Opening) ) ),
            Openings).

%!  switches(+Nothing, -Rules) is det.
%   Name-Meaning for each rule that can be switched off. A later one replaces its namesake.
switches(_, Rules) :-
    findall(Rule-Meaning, ( rule_meaning(Rule, Meaning) ; setting(meaning(Rule, Meaning)) ), Rules).
