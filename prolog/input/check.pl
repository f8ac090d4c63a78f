:- encoding(utf8).
:- module(prosa_check,
          [ checked_statement/4,        % +Term, +Definitions, +Options, -Statement
            checked_value/4             % +Type, +Term, +Definitions, -Value
          ]).

/** <module> Checking clauses against the vocabulary

The result has ids resolved and variables filled. A list of items becomes a list of Item-Ranks in
a canonical order, so shuffling it changes nothing. Ranks holds Group-Position for each ordered/1
that the item is in. A value that came by its id is named(Id, Value).

Definitions is a list of definition(Id, Kind, Term, Place).
*/

:- use_module('../errors').
:- use_module(choices).
:- use_module(complaints).
:- use_module(filling).
:- use_module('../limits').
:- use_module(scalars).
:- use_module(vocabulary).

% env(Row, Depth, OpenIds, Shared); Shared is shared(Size, Definitions, Lists), and Size grows.

%!  checked_statement(+Term, +Definitions, +Options, -Statement) is det.
%   Options is options(Row, Lists). With Lists `as_written`, every list keeps its order.
checked_statement(Term, Definitions, options(Row, Lists), Statement) :-
    (   template(Term, Template),
        statement(Template, _)
    ->  Env = env(Row, 0, [], shared(0, Definitions, Lists)),
        requiring_values(arguments(Template, Term, Env, Statement))
    ;   complain(statement, Term)
    ).

%!  checked_value(+Type, +Term, +Definitions, -Value) is det.
checked_value(Type, Term, Definitions, Value) :-
    value(Type, Term, env(none, 0, [], shared(0, Definitions, unordered)), Value).

template(Term, Template) :-
    (   compound(Term)
    ->  compound_name_arity(Term, Name, Arity),
        compound_name_arity(Template, Name, Arity)
    ;   atom(Term)
    ->  Template = Term
    ;   string(Term),
        atom_string(Template, Term)
    ).

arguments(Template, Term, Env, Checked) :-
    (   compound(Template)
    ->  Template =.. [Name|Types],
        Term =.. [_|Terms],
        values(Types, Terms, Env, Values),
        Checked =.. [Name|Values]
    ;   Checked = Template
    ).

values([], [], _, []).
values([Type|Types], [Term|Terms], Env, [Value|Values]) :-
    value(Type, Term, Env, Value),
    values(Types, Terms, Env, Values).

value(lemma, Term, _, Lemma) :-
    clean_word(Term),
    !,
    Lemma = Term.
value(Type, Term, Env, Value) :-
    (   is_list(Term),
        listed_as(Type, Set)
    ->  item_set(Set, Term, Env, Value)
    ;   compound(Term),
        filled(Term, Type, Env, Filled)
    ->  value(Type, Filled, Env, Value)
    ;   scalar(Type, _)
    ->  ( scalar_value(Type, Term, Value) -> weigh(Value, Env) ; complain(Type, Term) )
    ;   choice(Type, Values)
    ->  ( chosen(Term, Values, Value) -> true ; complain(Type, Term) )
    ;   structure(Type, Term, Env, Value)
    ).

filled('$variable'(Name), Type, env(Row, _, _, _), Term) :-
    cell_value(Type, Name, Row, Term).
filled(if(Test, Then, Else), _, env(Row, _, _, _), Term) :-
    ( holds(Test, Row) -> Term = Then ; Term = Else ).
filled(one_of(Options), _, _, Term) :-
    picked(Options, Term).

chosen(Term, Values, Value) :-
    ( string(Term) -> atom_string(Value, Term) ; Value = Term ),
    memberchk(Value, Values).

structure(list(Type), Term, Env, Members) :-
    !,
    deeper(Env, Inner),
    (   ( is_list(Term) -> Terms = Term ; Term = each(_, _), Terms = [Term] )
    ->  phrase(members(Terms, Type, Inner), Members),
        length(Members, Count),
        within_limit(members, Count),
        ( Count > 0 -> true ; refuse("a list of and, or, but or paragraph has no member", []) )
    ;   complain(list(Type), Term)
    ).
structure(Type, Term, Env, Value) :-
    (   template(Term, Template),
        form(Type, Template)
    ->  arguments(Template, Term, Env, Value)
    ;   Type == value,
        number(Term)
    ->  structure(value, count(Term), Env, Value)
    ;   otherwise(Type, Other),
        \+ misspelt_form(Other, Term)
    ->  value(Other, Term, Env, Value)
    ;   definition(Kind, Type),
        atomic(Term)
    ->  defined(Kind, Type, Term, Env, Value)
    ;   sub_atom(Type, _, _, 0, '_options')
    ->  item_set(Type, [Term], Env, Value)
    ;   complain(Type, Term)
    ).

misspelt_form(Type, Term) :-
    compound(Term),
    \+ is_list(Term),
    \+ ( template(Term, Template), form(Type, Template) ).

members([], _, _) --> [].
members([Term|Terms], Type, Env) -->
    (   conditional(Term, Env, members, Type)
    ->  []
    ;   { Term = each(List, Member) }
    ->  { Env = env(Row, _, _, _), record_rows(List, Row, Rows) },
        records(Rows, Member, Type, Env)
    ;   { grow(1, Env), amending(value(Type, Term, Env, Value), inside(Term)) },
        [Value]
    ),
    members(Terms, Type, Env).

records([], _, _, _) --> [].
records([Row|Rows], Member, Type, Env) -->
    { Env = env(_, Depth, Open, Shared), grow(1, Env) },
    members([Member], Type, env(Row, Depth, Open, Shared)),
    records(Rows, Member, Type, Env).

% optional/1, if/2 and if/3 give one element of a list, or none. Among items, an option of one_of/1
% may be a list of several, or of none.
conditional(one_of(Options), Env, Walk, Type, Out, Rest) :-
    deeper(Env, Inner),
    picked(Options, Option),
    (   Walk == items, is_list(Option)
    ->  length(Option, Count), grow(Count, Env), Terms = Option
    ;   Terms = [Option]
    ),
    call(Walk, Terms, Type, Inner, Out, Rest).
conditional(optional(Term), Env, Walk, Type, Out, Rest) :-
    deeper(Env, Inner),
    ( unless_empty(call(Walk, [Term], Type, Inner, Out, Rest)) -> true ; Out = Rest ).
conditional(if(Test, Then), Env, Walk, Type, Out, Rest) :-
    branch(Test, [Then], [], Env, Walk, Type, Out, Rest).
conditional(if(Test, Then, Else), Env, Walk, Type, Out, Rest) :-
    branch(Test, [Then], [Else], Env, Walk, Type, Out, Rest).

branch(Test, Then, Else, Env, Walk, Type, Out, Rest) :-
    deeper(Env, Inner),
    arg(1, Env, Row),
    ( holds(Test, Row) -> Terms = Then ; Terms = Else ),
    call(Walk, Terms, Type, Inner, Out, Rest).

% Sets of items

item_set(Type, Terms, Env, Items) :-
    length(Terms, Count),
    ( Count < 10 -> true ; within_limit(list_items, Count) ),
    grow(Count, Env),
    deeper(Env, Inner),
    (   Env = env(_, _, _, shared(_, _, as_written)),
        Type \== sentence
    ->  items([ordered(Terms)], Type, Inner, Keyed, [])
    ;   items(Terms, Type, Inner, Keyed, [])
    ),
    keysort(Keyed, Sorted),
    distinct_items(Sorted, Items).

items([], _, _) --> [].
items([Term|Terms], Type, Env) -->
    (   { word_item(Term, Type, Word, Keyed), clean_word(Word) }
    ->  [Keyed]
    ;   { item_shape(Term, Type, Types, Arguments, Values, Keyed) }
    ->  { amending(values(Types, Arguments, Env, Values), inside(Term)) },
        [Keyed]
    ;   { string(Term) }
    ->  { atom_string(Atom, Term) },
        items([Atom], Type, Env)
    ;   conditional(Term, Env, items, Type)
    ->  []
    ;   { Term = ordered(Inner), is_list(Inner) }
    ->  ordered(Inner, Type, Env)
    ;   { amending(complain(item(Type), Term), inside(Term)) }
    ),
    items(Terms, Type, Env).

% These tables are compiled from the vocabulary, so that one indexed lookup takes an item apart and
% builds its checked form:
%   - item_shape(+Term, +Set, -Types, -Arguments, -Values, -Keyed)
%   - word_item(+Term, +Set, -Word, -Keyed), for an item of one word
%   - listed_as(+Type, -Set): a list of that Type is one of the items of Set
term_expansion(tables, Clauses) :-
    findall(item_shape(Term, Set, Types, Arguments, Values, key(Name, Key)-(Item-[])),
            ( item(Set, Template, Times, _),
              Template =.. [Name|Types],
              same_length(Types, Arguments), Term =.. [Name|Arguments],
              same_length(Types, Values), Item =.. [Name|Values],
              ( Times == many -> Key = many(Item) ; Key = Times )
            ),
            Shapes),
    findall(word_item(Term, Set, Word, Keyed),
            member(item_shape(Term, Set, [lemma], [Word], [Word], Keyed), Shapes),
            Words),
    setof(listed_as(Type, Set),
          Item^Times^Meaning^( item(Set, Item, Times, Meaning),
                               ( Type = Set ; otherwise(Type, Set) ) ),
          Lists),
    append([Shapes, Words, Lists], Clauses).

tables.

ordered(Terms, Type, Env) -->
    { length(Terms, Count),
      within_limit(list_items, Count),
      grow(Count, Env),
      deeper(Env, Inner),
      items(Terms, Type, Inner, Keyed, []),
      term_hash(Keyed, Group)
    },
    ranked(Keyed, Group, 1).

ranked([], _, _) --> [].
ranked([key(Name, Key)-(Item-Ranks)|Keyed], Group, Position) -->
    % Several aux, front or adjunct items keep their order, and equal items must sort stably.
    { ( atom(Key) -> Ranked = Key ; Ranked = Key-Group ), Next is Position + 1 },
    [key(Name, Ranked)-(Item-[Group-Position|Ranks])],
    ranked(Keyed, Group, Next).

distinct_items([], []).
distinct_items([Key-(Item-Ranks)|Keyed], Items) :-
    (   Key = key(Name, once),
        Keyed = [Key-(Other-OtherRanks)|Rest]
    ->  ( Item == Other -> true ; complain(twice(Name), Item-Other) ),
        append(Ranks, OtherRanks, Both),
        distinct_items([Key-(Item-Both)|Rest], Items)
    ;   Items = [Item-Ranks|More],
        distinct_items(Keyed, More)
    ).

% Ids

defined(Kind, Type, Term, Env, named(Id, Value)) :-
    Env = env(Row, Depth, Open, Shared),
    arg(2, Shared, Definitions),
    atom_string(Term, String),
    atom_string(Id, String),
    (   memberchk(Id, Open)
    ->  complain(cycle, [Id|Open])
    ;   selectchk(definition(Id, Kind, Body, Place), Definitions, Others)
    ->  (   member(definition(Id, Kind, Again, Elsewhere), Others), Again \== Body
        ->  complain(defined_twice(Id), Place-Elsewhere)
        ;   Body = '$fault'(Fault)
        ->  amending(throw(prosa_error(Fault)), in_definition(Kind, Id))
        ;   true
        ),
        grow(1, Env),
        deeper(env(Row, Depth, [Id|Open], Shared), Inner),
        amending(value(Type, Body, Inner, Value), in_definition(Kind, Id))
    ;   memberchk(definition(Id, Found, _, _), Definitions)
    ->  complain(kind(Kind), Found-Id)
    ;   complain(id(Kind), Id)
    ).

% Limits

deeper(env(Row, Depth, Open, Shared), env(Row, Deeper, Open, Shared)) :-
    Deeper is Depth + 1,
    ( Deeper < 10 -> true ; within_limit(nesting, Deeper) ).

weigh(Value, Env) :-
    (   atom(Value),
        atom_length(Value, Length),
        Length > 40
    ->  Words is Length // 8,
        grow(Words, Env)
    ;   true
    ).

grow(Amount, env(_, _, _, Shared)) :-
    arg(1, Shared, Size),
    Larger is Size + Amount,
    ( Larger < 100 -> true ; within_limit(size, Larger) ),
    nb_setarg(1, Shared, Larger).
