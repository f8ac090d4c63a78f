:- encoding(utf8).
:- module(prosa_variables,
          [ variable_uses/2             % +Clauses, -Uses
          ]).

/** <module> The variables of a template, and the type that each one's place gives it */

:- use_module(filling).
:- use_module(reading).
:- use_module(vocabulary).

%!  variable_uses(+Clauses:list(text), -Uses) is det.
%   [Name, Item, Unit, Type] for each use of a variable. The type is `compared` in a test of two
%   variables. A clause that cannot be read is left for later.
variable_uses(Clauses, Uses) :-
    findall([Name, Item, Unit, text(Type)],
            ( member(Text, Clauses),
              catch(read_data(Text, Term), _, fail),
              use(Term, none, any, use(Around, Type, Name)),
              functor(Around, Item, _),
              ( Type == number, unit(Around, Stated) -> Unit = Stated ; Unit = '' )
            ),
            Uses).

% What a cell must be in, if it states a unit.
unit(money(_), 'BRL').
unit(money(_, Options), Code) :-
    is_list(Options),
    ( memberchk(currency(Code), Options) -> atom(Code) ; Code = 'BRL' ).
unit(percent(_), '%').
unit(percent(_, _), '%').
unit(measure(_, Unit), Unit) :- atom(Unit).
unit(measure(_, Unit, _), Unit) :- atom(Unit).

%   use(+Term, +Item, +Type, -Use) is nondet.
%   Term is an argument of Item, of Type, and has this Use of a variable.
use(Term, _, _, _) :-
    \+ compound(Term),
    !,
    fail.
use('$variable'(Name), Item, Type, use(Item, Type, Name)) :-
    !,
    atom(Name).
use([First|Rest], Item, Type, Use) :-
    !,
    ( use(First, none, any, Use) ; use(Rest, Item, Type, Use) ).
use(Term, Item, Type, Use) :-
    compound_name_arguments(Term, if, [Test|Branches]),
    !,
    (   compound(Test),
        tested_type(Test, Tested),
        arg(_, Test, Operand),
        use(Operand, if, Tested, Use)
    ;   member(Branch, Branches),
        use(Branch, Item, Type, Use)
    ).
use(one_of(Options), Item, Type, Use) :-
    is_list(Options),
    !,
    member(Option, Options),
    use(Option, Item, Type, Use).
use(each(List, Member), _, _, Use) :-
    !,
    ( use(List, each, any, Use) ; use(Member, none, any, Use) ).
use(Term, _, _, Use) :-
    compound_name_arity(Term, Name, Arity),
    compound_name_arity(Template, Name, Arity),
    arg(Position, Term, Argument),
    (   ( item(_, Template, _, _) ; form(_, Template) )
    ->  arg(Position, Template, Type),
        use(Argument, Term, Type, Use)
    ;   use(Argument, none, any, Use)
    ).

tested_type(empty(_), any) :-
    !.
tested_type(Test, Type) :-
    (   arg(_, Test, Constant),
        atomic(Constant)
    ->  catch(constant_type(Constant, Type), prosa_error(_), Type = any)
    ;   Type = compared
    ).
