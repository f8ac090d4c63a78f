:- encoding(utf8).
:- module(prosa_building,
          [ leaf/3,                     % +Lemma, +Tag, -Node
            verbatim_leaf/3,            % +Text, +Tag, -Node
            serving/4,                  % +Relation, ?Role, +Ranks, +Node
            turn/2,                     % +Node, ?Key
            with_role/3,                % +Role, +Node0, -Node
            attach/5,                   % +Relation, +Role, +Dependent, +Node0, -Node
            attach_all/3,               % +Dependents, +Node0, -Node
            prepend/5,                  % +Relation, +Role, +Dependent, +Node0, -Node
            after_mark/3,               % +Mark, +Node0, -Node
            between_marks/4,            % +Open, +Close, +Node0, -Node
            with_comma/2,               % +Node0, -Node
            with_preposition/3,         % +Words, +Node0, -Node
            with_subordinator/3,        % +Words, +Node0, -Node
            unbuilt/1,                  % +Item
            in_sequence/2,              % +Nodes, -Node
            coordinated/3               % +Link, +Nodes, -Node
          ]).

/** <module> Putting the nodes of a clause together */

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../text').
:- use_module('../../tree').

:- inline([leaf/3, serving/4, turn/2]).

%!  leaf(+Lemma, +Tag, -Node) is det.
leaf(Lemma, Tag, Node) :-
    new_node(Lemma, Tag, [], [], [], Node).

%!  verbatim_leaf(+Text, +Tag, -Node) is det.
%   A word, perhaps with spaces in it, that comes out as it is.
verbatim_leaf(Text, Tag, Node) :-
    new_node(Text, Tag, [], [verbatim(yes)], [], Node).

%!  serving(+Relation, ?Role, +Ranks, +Node) is det.
%   Node is to be a dependent. An open Role is left to the grammar.
serving(Relation, Role, Ranks, Node) :-
    relation(Node, Relation),
    place(Node, place(Role, _, Ranks, _)).

%!  turn(+Node, ?Key) is det.
%   Key orders Node among the dependents that share its slot.
turn(Node, Key) :-
    place(Node, place(_, Key, _, _)).

%!  with_role(+Role, +Node0, -Node) is det.
with_role(Role, Node0, Node) :-
    place(Node0, place(_, Key, Ranks, OwnRanks)),
    with_place(place(Role, Key, Ranks, OwnRanks), Node0, Node).

%!  attach(+Relation, +Role, +Dependent, +Node0, -Node) is det.
%   Adds a dependent that comes last among those of its slot.
attach(Relation, Role, Dependent) -->
    { serving(Relation, Role, [], Dependent) },
    attach_all([Dependent]).

%!  attach_all(+Dependents, +Node0, -Node) is det.
attach_all(New, Node0, Node) :-
    dependents(Node0, Old),
    append(Old, New, Dependents),
    with_dependents(Dependents, Node0, Node).

%!  prepend(+Relation, +Role, +Dependent, +Node0, -Node) is det.
%   Adds a dependent that comes first among those of its slot.
prepend(Relation, Role, Dependent, Node0, Node) :-
    serving(Relation, Role, [], Dependent),
    dependents(Node0, Dependents),
    with_dependents([Dependent|Dependents], Node0, Node).

%!  between_marks(+Open, +Close, +Node0, -Node) is det.
between_marks(Open, Close) -->
    after_mark(Open),
    { mark(Close, Closing) },
    attach(punct, closing, Closing).

%!  after_mark(+Mark, +Node0, -Node) is det.
after_mark(Mark) -->
    { mark(Mark, Opening) },
    prepend(punct, opening, Opening).

%!  with_comma(+Node0, -Node) is det.
%   Node0, followed by a comma.
with_comma -->
    { mark(',', Comma) },
    attach(punct, closing, Comma).

mark(Mark, Node) :-
    (   Mark == ',' -> Attributes = [optional(yes)]
    ;   known(final_mark(Mark)) -> Attributes = [ends(sentence)]
    ;   Attributes = []
    ),
    new_node(Mark, punct, [], Attributes, [], Node).

%!  with_preposition(+Words, +Node0, -Node) is det.
%!  with_subordinator(+Words, +Node0, -Node) is det.
%   Node0 after one word or several (*perto de*, *ainda que*). A subordinator never contracts.
with_preposition(Words) -->
    introduced(case, preposition, adp, Words).

with_subordinator(Words) -->
    introduced(mark, subordinator, sconj, Words).

introduced(Relation, Role, Tag, Text, Node0, Node) :-
    words(Text, Words),
    reverse(Words, Reversed),
    foldl(introducer(Relation, Role, Tag), Reversed, Node0, Node).

introducer(Relation, Role, Tag, Word) -->
    { leaf(Word, Tag, Node) },
    prepend(Relation, Role, Node).

%!  unbuilt(+Item) is erroneous.
%   Refuses an item of the vocabulary that no rule has built, which would otherwise be lost.
unbuilt(Item) :-
    functor(Item, Name, _),
    refuse(rule, _{word: Name}, "no rule of the grammar builds ~w here", [Name]).

%!  in_sequence(+Nodes, -Node) is semidet.
%   Phrases with no head among them. The first stands in for it, and the others follow in order.
in_sequence([First|Others], Node) :-
    unattached(First, Head),
    foldl(followed_by, Others, Head, Node).

followed_by(Next) -->
    { unattached(Next, Orphan) },
    attach(orphan, sequel, Orphan).

%!  coordinated(+Link, +Nodes, -Node) is det.
%   Nodes with commas between them and a conjunction before the last. The first one is the head.
%   Link is the conjunction, or link(First, Last, Mark): the words before the first member and
%   before the last, and what stands between the members. Each may be `none`, and Mark `usual`.
coordinated(Link, [Head|Others], Node) :-
    ( Link = link(First, Last, Mark) -> true ; First = none, Last = Link, Mark = usual ),
    ( First == Last -> Middle = Last ; Middle = none ),         % nem A, *nem* B, nem C
    ( Others == [] -> Opened = Head ; with_conjunction(First, Head, Opened) ),
    ( Middle \== none, Mark == usual, Others = [_, _|_] -> Between = ',' ; Between = Mark ),
    conjuncts(Others, Middle, Last, Between, Conjuncts),
    attach_all(Conjuncts, Opened, Node).

conjuncts([], _, _, _, []).
conjuncts([Node|Nodes], Middle, Last, Mark, [Marked|Conjuncts]) :-
    ( Nodes == [] -> Conjunction = Last ; Conjunction = Middle ),
    with_conjunction(Conjunction, Node, Joined),
    (   Mark \== usual, Mark \== none
    ->  after_mark(Mark, Joined, Marked)
    ;   ( Nodes \== [] ; Mark == usual, takes_comma(Conjunction) )
    ->  after_mark(',', Joined, Marked)
    ;   Marked = Joined
    ),
    serving(conj, conjunct, [], Marked),
    conjuncts(Nodes, Middle, Last, Mark, Conjuncts).

takes_comma(Conjunction) :-
    ( Conjunction == none -> true ; known(comma_before(Conjunction)) ).

with_conjunction(Words) -->
    ( { Words == none } -> [] ; introduced(cc, conjunction, cconj, Words) ).
