:- encoding(utf8).
:- module(prosa_filling,
          [ cell_value/4,               % +Type, +Name, +Row, -Term
            holds/2,                    % +Test, +Row
            constant_type/2,            % +Constant, -Type
            record_rows/3,              % +Variable, +Row, -Rows
            unless_empty/1,             % :Goal
            requiring_values/1          % :Goal
          ]).

/** <module> The values of variables

A variable is read as '$variable'(Name). A row is `none` when there is no data, or a list of
Name=Cell, where Name is the variable as the template spells it. A cell is one of:

  - empty
  - absent(Hint): this record lacks the key, which is as good as empty where that is allowed
  - faulty(Message): the cell cannot be used at all, as when the table lacks the column
  - records(Rows), a nested list for each/2
  - cell(Text, Readings), where Readings may hold number(N), date('2026-03-01') and time('15:30'),
    or no(Type, Message) to say why there is no reading of that type
*/

:- use_module('../errors').
:- use_module('../text').
:- use_module('../morphology/noun_genders', [gender_name/2]).
:- use_module('../values/genders').
:- use_module(scalars).
:- use_module(vocabulary).

:- meta_predicate unless_empty(0), requiring_values(0).

%!  cell_value(+Type, +Name, +Row, -Term) is det.
%   Term is what the variable Name holds, read as the Type that its place gives it.
cell_value(Type, Name, Row, Term) :-
    filled_cell(Name, Row, Cell),
    (   Cell = cell(Text, Readings),
        reading(Type, Text, Readings, Term),
        fits(Type, Name, Term)
    ->  true
    ;   wrong_type(Type, Name, Cell)
    ).

cell(Name, none, _) :-
    !,
    refuse("~w is a variable; quote it, as in '~w', or fill it from data", [Name, Name]).
cell(Name, Row, Cell) :-
    ( memberchk(Name=Found, Row) -> Cell = Found ; Cell = absent('') ),
    ( Cell = faulty(Message) -> refuse("~w: ~w", [Name, Message]) ; true ).

filled_cell(Name, Row, Cell) :-
    cell(Name, Row, Cell),
    ( blank(Cell) -> throw(empty_variable(Name, Cell)) ; true ).

blank(empty).
blank(absent(_)).
blank(records([])).

reading(Type, Text, Readings, Text) :-
    memberchk(Type, [text, lemma]),
    !,
    \+ memberchk(no(text, _), Readings).
reading(value, _, Readings, Number) :-
    !,
    memberchk(number(Number), Readings).
reading(whole, _, Readings, Number) :-
    !,
    memberchk(number(Number), Readings),
    integer(Number).
reading(gender, Text, _, Value) :-
    !,
    stated_gender(Text, Gender, _),
    ( memberchk(Gender-Value, [both-both, firm-feminine]) -> true ; gender_name(Gender, Value) ).
reading(Type, Text, _, Value) :-
    choice(Type, Values),
    !,
    lower(Text, Word),
    member(Value, Values),
    atom_string(Value, String),
    atom_string(Word, String).
reading(Type, _, Readings, Term) :-
    atom(Type),
    Reading =.. [Type, Term],
    memberchk(Reading, Readings).

% Checks a long or large value here, so that the message of a limit names the variable.
fits(Type, Name, Term) :-
    (   ( atom(Term) -> atom_length(Term, Length), Length >= 100 ; abs(Term) >= 10^15 )
    ->  amending(scalar_value(Type, Term, _), prefixed(Name))
    ;   true
    ).

wrong_type(Type, Name, cell(_, Readings)) :-
    ( memberchk(Type-Read, [whole-number, value-number, lemma-text]) -> true ; Read = Type ),
    memberchk(no(Read, Message), Readings),
    !,
    refuse("~w: ~w", [Name, Message]).
wrong_type(Type, Name, Cell) :-
    (   scalar(Type, Wanted)
    ->  true
    ;   Type == gender
    ->  Wanted = 'F or M, or X for both endings'
    ;   choice(Type, Values)
    ->  atomic_list_concat(Values, ', ', List),
        atom_concat('one of ', List, Wanted)
    ;   refuse("the variable ~w stands for a whole phrase; put it in an item, as in name(~w)",
               [Name, Name])
    ),
    (   Cell = cell(Text, _)
    ->  ( sub_atom(Text, 0, 40, _, Start) -> true ; Start = Text ),
        refuse("~w must be ~w, not '~w'", [Name, Wanted, Start])
    ;   refuse("~w must be ~w, not a list; go through a list with each", [Name, Wanted])
    ).

%!  record_rows(+Variable, +Row, -Rows) is det.
%   Rows has a row for each record in the nested list Variable. A record hides the outer columns.
record_rows('$variable'(Name), Row, Rows) :-
    !,
    filled_cell(Name, Row, Cell),
    (   Cell = records(Records)
    ->  maplist(inner_row(Row), Records, Rows)
    ;   refuse("~w must be a list for each to go through, as JSON can hold", [Name])
    ).
record_rows(_, _, _) :-
    refuse("the first argument of each must be a variable, as in each(Itens, [noun(Produto)])", []).

inner_row(Outer, Record, Row) :-
    append(Record, Outer, Row).

%!  holds(+Test, +Row) is semidet.
%   The test of an if/2 or if/3 is true.
holds(empty('$variable'(Name)), Row) :-
    !,
    cell(Name, Row, Cell),
    blank(Cell).
holds(empty(Constant), _) :-
    !,
    memberchk(Constant, ['', "", []]).
holds(Test, Row) :-
    compound(Test),
    Test =.. [Operator, Left, Right],
    comparison(Operator, Orders),
    !,
    compared(Operator, Left, Right, Row, Order),
    memberchk(Order, Orders).
holds(_, _) :-
    refuse("the test of an if must be empty(X) or a comparison: <, =<, >, >=, = or \\=", []).

comparison(<, [<]).
comparison(=<, [<, =]).
comparison(>, [>]).
comparison(>=, [>, =]).
comparison(=, [=]).
comparison(\=, [<, >]).

compared(Operator, Left, Right, Row, Order) :-
    comparison_type(Operator, [Left, Right], Row, Type),
    operand(Type, Left, Row, A),
    operand(Type, Right, Row, B),
    compare(Order, A, B).

% A constant gives the type. Two variables take the first type that they share.
comparison_type(Operator, Operands, Row, Type) :-
    (   member(Constant, Operands),
        Constant \= '$variable'(_)
    ->  constant_type(Constant, Found)
    ;   member(Found, [number, date, time]),
        forall(member(Operand, Operands), readable(Found, Operand, Row))
    ->  true
    ;   memberchk(Operator, [=, \=])
    ->  Found = text
    ;   member(Found, [date, time]),
        member(Operand, Operands),
        readable(Found, Operand, Row)
    ->  true
    ;   Found = number
    ),
    (   Found == text,
        \+ memberchk(Operator, [=, \=])
    ->  refuse("~w compares two numbers, two dates or two times", [Operator])
    ;   Type = Found
    ).

%!  constant_type(+Constant, -Type) is det.
%   What is compared with Constant is read as this Type.
constant_type(Constant, Type) :-
    (   member(Found, [number, date, time]),
        scalar_value(Found, Constant, _)
    ->  Type = Found
    ;   Type = text
    ).

readable(Type, '$variable'(Name), Row) :-
    cell(Name, Row, cell(Text, Readings)),
    reading(Type, Text, Readings, _).

% Text is compared as a spreadsheet does: whatever its case, and with an empty cell equal to ''.
operand(text, Operand, Row, Lower) :-
    !,
    (   Operand = '$variable'(Name)
    ->  cell(Name, Row, Cell),
        ( Cell = cell(Text, _) -> true ; blank(Cell) -> Text = '' ; wrong_type(text, Name, Cell) )
    ;   atomic(Operand)
    ->  Text = Operand
    ;   refuse("a test compares variables and constants, and does no arithmetic", [])
    ),
    lower(Text, Lower).
operand(Type, Operand, Row, Value) :-
    ( Operand = '$variable'(Name) -> cell_value(Type, Name, Row, Term) ; Term = Operand ),
    (   scalar_value(Type, Term, Value)
    ->  true
    ;   refuse("the two sides of a test must both be a ~w", [Type])
    ).

%!  unless_empty(:Goal) is semidet.
%   Goal, which fails if it needs a variable that is empty.
unless_empty(Goal) :-
    catch(Goal, empty_variable(_, _), fail).

%!  requiring_values(:Goal) is semidet.
%   Goal, which is refused if it needs a variable that is empty.
requiring_values(Goal) :-
    catch(Goal, empty_variable(Name, Cell), refuse_blank(Cell, Name)).

refuse_blank(absent(Hint), Name) :-
    !,
    refuse("~w: the data has no such column~w", [Name, Hint]).
refuse_blank(_, Name) :-
    refuse("~w is empty; give it a value, or wrap its item in optional(..)", [Name]).
