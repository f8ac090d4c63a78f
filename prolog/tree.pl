:- encoding(utf8).
:- module(prosa_tree,
          [ new_node/6,                 % +Lemma, +Tag, +Features, +Attributes, +Dependents, -Node
            id/2,                       % +Node, ?Id
            relation/2,                 % +Node, ?Relation
            lemma/2,                    % +Node, ?Lemma
            tag/2,                      % +Node, ?Tag
            agreement/2,                % +Node, ?Agreement
            sources/3,                  % +Node, ?OfGender, ?OfNumber
            verbal/2,                   % +Node, ?Verbal
            place/2,                    % +Node, ?Place
            word/2,                     % +Node, ?Word
            attributes/2,               % +Node, ?Attributes
            dependents/2,               % +Node, ?Dependents
            dependent/3,                % +Node, ?Relation, -Dependent
            has_dependent/2,            % +Node, +Relation
            subtree/2,                  % +Node, -Subtree
            attribute/2,                % +Node, ?Attribute
            feature/2,                  % +Node, ?Feature
            features/2,                 % +Node, -Features
            fill/2,                     % ?Open, +Value
            stated_role/2,              % +Node, ?Role
            lin/2,                      % +Node, -Lin
            with_dependents/3,          % +Dependents, +Node0, -Node
            with_attribute/3,           % +Attribute, +Node0, -Node
            with_feature/3,             % +Feature, +Node0, -Node
            with_gender/3,              % +Gender, +Node0, -Node
            with_place/3,               % +Place, +Node0, -Node
            with_word/3,                % +Word, +Node0, -Node
            unattached/2,               % +Node0, -Node
            attribute_name/1            % ?Name
          ]).

/** <module> The one tree: uninflected, unordered, and in the terms of Universal Dependencies

Every front end builds this tree, and the grammar completes it. Whatever is *open* is an unbound
variable. The grammar binds open things, and never changes a stated one. A node has:

  | id         | a number, or open where nothing refers to the node |
  | relation   | to its head: `nsubj`, `det`, `amod`... |
  | lemma, tag | `casa`, `noun` |
  | agreement  | agr(Person, Gender, Number), as in agr(3, fem, plur); the gender may be `both` |
  | sources    | where its gender and its number came from, for explanations |
  | verbal     | verbal(VerbForm, Mood, Tense, Voice, Polarity) |
  | place      | place(Role, Key, Ranks, OwnRanks); see below |
  | word       | word(Form, Lemma, Tag, Attributes), once it is inflected |
  | attributes | a list of terms such as verbatim(yes); see attribute_name/1 |
  | dependents | a list of nodes |

Role names the node's slot among its head's dependents (order/roles.pl), and Key its turn in that
slot. Ranks state an order: the node with `Group-1` precedes its sister with `Group-2`. OwnRanks
places the word itself among its dependents in the same way.
*/

:- use_module(inlining, []).

:- inline([ id/2, relation/2, lemma/2, tag/2, agreement/2, sources/3, verbal/2, place/2, word/2,
            attributes/2, dependents/2, dependent/3, has_dependent/2, attribute/2, fill/2,
            stated_role/2, with_dependents/3, with_attribute/3 ]).

%!  new_node(+Lemma, +Tag, +Features, +Attributes, +Dependents, -Node) is det.
%   Features are the stated ones, as in [number(plur), tense(past)]. All else is open.
new_node(Lemma, Tag, Stated, Attributes, Dependents, Node) :-
    Features = features(agr(_, _, _), _, _, verbal(_, _, _, _, _), Others),
    Node = node(_, _, Lemma, Tag, Features, place(_, _, _, _), _, Attributes, Dependents),
    stated(Stated, Features, Others).

stated([], _, []).
stated([Feature|Stated], Features, Others) :-
    ( slot(Feature, Features) -> Others = Rest ; Others = [Feature|Rest] ),
    stated(Stated, Features, Rest).

% The features that the grammar may fill in. Any other is only ever stated.
slot(person(Person), features(agr(Person, _, _), _, _, _, _)).
slot(gender(Gender), features(agr(_, Gender, _), _, _, _, _)).
slot(number(Number), features(agr(_, _, Number), _, _, _, _)).
slot(verbform(Form), features(_, _, _, verbal(Form, _, _, _, _), _)).
slot(mood(Mood), features(_, _, _, verbal(_, Mood, _, _, _), _)).
slot(tense(Tense), features(_, _, _, verbal(_, _, Tense, _, _), _)).
slot(voice(Voice), features(_, _, _, verbal(_, _, _, Voice, _), _)).
slot(polarity(Polarity), features(_, _, _, verbal(_, _, _, _, Polarity), _)).

%!  id(+Node, ?Id) is det.
%!  relation(+Node, ?Relation) is semidet.
%!  lemma(+Node, ?Lemma) is semidet.
%!  tag(+Node, ?Tag) is semidet.
%!  agreement(+Node, ?Agreement) is semidet.
%!  sources(+Node, ?OfGender, ?OfNumber) is semidet.
%!  verbal(+Node, ?Verbal) is semidet.
%!  place(+Node, ?Place) is semidet.
%!  word(+Node, ?Word) is semidet.
%!  attributes(+Node, ?Attributes) is semidet.
%!  dependents(+Node, ?Dependents) is semidet.
%   The parts of a node. These bind what is open; to test a feature, use feature/2.
id(node(Id, _, _, _, _, _, _, _, _), Id).
relation(node(_, Relation, _, _, _, _, _, _, _), Relation).
lemma(node(_, _, Lemma, _, _, _, _, _, _), Lemma).
tag(node(_, _, _, Tag, _, _, _, _, _), Tag).
agreement(node(_, _, _, _, features(Agreement, _, _, _, _), _, _, _, _), Agreement).
sources(node(_, _, _, _, features(_, Gender, Number, _, _), _, _, _, _), Gender, Number).
verbal(node(_, _, _, _, features(_, _, _, Verbal, _), _, _, _, _), Verbal).
place(node(_, _, _, _, _, Place, _, _, _), Place).
word(node(_, _, _, _, _, _, Word, _, _), Word).
attributes(node(_, _, _, _, _, _, _, Attributes, _), Attributes).
dependents(node(_, _, _, _, _, _, _, _, Dependents), Dependents).

%!  dependent(+Node, ?Relation, -Dependent) is nondet.
dependent(node(_, _, _, _, _, _, _, _, Dependents), Relation, Dependent) :-
    Dependent = node(_, Relation, _, _, _, _, _, _, _),
    member(Dependent, Dependents).

%!  has_dependent(+Node, +Relation) is semidet.
has_dependent(node(_, _, _, _, _, _, _, _, Dependents), Relation) :-
    Dependents \== [],
    memberchk(node(_, Relation, _, _, _, _, _, _, _), Dependents).

%!  subtree(+Node, -Subtree) is multi.
%   Node, and then each node below it.
subtree(Node, Node).
subtree(Node, Subtree) :-
    dependent(Node, _, Dependent),
    subtree(Dependent, Subtree).

%!  attribute(+Node, ?Attribute) is semidet.
attribute(node(_, _, _, _, _, _, _, Attributes, _), Attribute) :-
    Attributes \== [],
    memberchk(Attribute, Attributes).

%!  feature(+Node, ?Feature) is semidet.
%   Feature, such as gender(G), is stated or has been filled in. Fails if it is open.
feature(node(_, _, _, _, Features, _, _, _, _), Feature) :-
    (   \+ slot(Feature, _)
    ->  arg(5, Features, Others),
        memberchk(Feature, Others)
    ;   functor(Feature, Name, 1),
        functor(Found, Name, 1),
        slot(Found, Features),
        ground(Found),
        Found = Feature
    ).

%!  features(+Node, -Features:list) is det.
%   All of Node's features that are not open.
features(node(_, _, _, _, Features, _, _, _, _), List) :-
    Features = features(agr(Person, Gender, Number), _, _, Verbal, Others),
    Verbal = verbal(Form, Mood, Tense, Voice, Polarity),
    ( var(Gender) -> List = List1 ; List = [gender(Gender)|List1] ),
    ( var(Mood) -> List1 = List2 ; List1 = [mood(Mood)|List2] ),
    ( var(Number) -> List2 = List3 ; List2 = [number(Number)|List3] ),
    ( var(Person) -> List3 = List4 ; List3 = [person(Person)|List4] ),
    ( var(Polarity) -> List4 = List5 ; List4 = [polarity(Polarity)|List5] ),
    ( var(Tense) -> List5 = List6 ; List5 = [tense(Tense)|List6] ),
    ( var(Form) -> List6 = List7 ; List6 = [verbform(Form)|List7] ),
    ( var(Voice) -> List7 = Others ; List7 = [voice(Voice)|Others] ).

%!  fill(?Open, +Value) is det.
%   Gives Value to Open, unless that is stated.
fill(Open, Value) :-
    ( var(Open) -> Open = Value ; true ).

%!  stated_role(+Node, ?Role) is semidet.
stated_role(node(_, _, _, _, _, place(Stated, _, _, _), _, _, _), Role) :-
    nonvar(Stated),
    Role = Stated.

%!  lin(+Node, -Lin) is semidet.
%   The input fixes Node's distance from its head: -1 is before it, and 1 after it.
lin(node(_, _, _, _, _, place(_, _, Ranks, _), _, _, _), Lin) :-
    nonvar(Ranks),
    memberchk(lin-Lin, Ranks).

%!  with_dependents(+Dependents, +Node0, -Node) is det.
with_dependents(Dependents, node(Id, Relation, Lemma, Tag, Features, Place, Word, Attributes, _),
                node(Id, Relation, Lemma, Tag, Features, Place, Word, Attributes, Dependents)).

%!  with_attribute(+Attribute, +Node0, -Node) is det.
with_attribute(New, node(Id, Relation, Lemma, Tag, Features, Place, Word, Attributes, Dependents),
               node(Id, Relation, Lemma, Tag, Features, Place, Word, [New|Attributes], Dependents)).

%!  with_feature(+Feature, +Node0, -Node) is det.
%   States a feature that the grammar never fills in, such as case(nom).
with_feature(New, node(Id, Relation, Lemma, Tag, Features0, Place, Word, Attributes, Dependents),
             node(Id, Relation, Lemma, Tag, Features, Place, Word, Attributes, Dependents)) :-
    Features0 = features(Agreement, OfGender, OfNumber, Verbal, Others),
    Features = features(Agreement, OfGender, OfNumber, Verbal, [New|Others]).

%!  with_gender(+Gender, +Node0, -Node) is det.
%   A copy of Node0 in another gender, whose word is open.
with_gender(Gender, node(Id, Relation, Lemma, Tag, Features0, Place, _, Attributes, Dependents),
            node(Id, Relation, Lemma, Tag, Features, Place, _, Attributes, Dependents)) :-
    Features0 = features(agr(Person, _, Number), OfGender, OfNumber, Verbal, Others),
    Features = features(agr(Person, Gender, Number), OfGender, OfNumber, Verbal, Others).

%!  with_place(+Place, +Node0, -Node) is det.
with_place(Place, node(Id, Relation, Lemma, Tag, Features, _, Word, Attributes, Dependents),
           node(Id, Relation, Lemma, Tag, Features, Place, Word, Attributes, Dependents)).

%!  with_word(+Word, +Node0, -Node) is det.
with_word(Word, node(Id, Relation, Lemma, Tag, Features, Place, _, Attributes, Dependents),
          node(Id, Relation, Lemma, Tag, Features, Place, Word, Attributes, Dependents)).

%!  unattached(+Node0, -Node) is det.
%   Node0 with its relation, and its place among its sisters, open again.
unattached(node(Id, _, Lemma, Tag, Features, place(_, _, _, Own), Word, Attributes, Dependents),
           node(Id, _, Lemma, Tag, Features, place(_, _, _, Own), Word, Attributes, Dependents)).

%!  attribute_name(?Name) is nondet.
%   The attributes that the grammar heeds. It carries any other along to the word, unread.
attribute_name(subtype).                % of its relation: `pass` in aux:pass
attribute_name(verbatim).               % yes: never inflected, contracted or capitalised
attribute_name(frozen).                 % yes: never inflected
attribute_name(controls).               % no: nothing below this name agrees with it
attribute_name(capital).                % no: keeps its lower case, as the first word
attribute_name(ends).                   % sentence: the next word takes a capital
attribute_name(optional).               % yes: a comma that gives way to a mark beside it
attribute_name(side).                   % opening or closing, of a quotation mark
attribute_name(fuses).                  % yes or no: contracts with the word before it
attribute_name(modifies).               % list: all the conjuncts of its head
attribute_name(gapped).                 % yes: it heads a clause whose verb is left out
attribute_name(pronoun_side).           % first, before or after: the place of this verb's clitic
attribute_name(register).               % standard or formal, for this clause and those in it
attribute_name(entity).                 % place, or time for a date or an hour
attribute_name(subject).                % elided: it is that of the clause before
attribute_name(refers).                 % antecedent: that of the relative clause around it
attribute_name(likely_gender).          % the writer's form of this modifier was fem
attribute_name(likely_number).          % the writer's form of this modifier was plur

prosa_inlining:inlined(prosa_tree:new_node(Lemma, Tag, Features, Attributes, Dependents, Node),
                       Node = Whole) :-
    ground(Features),
    new_node(Lemma, Tag, Features, Attributes, Dependents, Whole).
prosa_inlining:inlined(prosa_tree:feature(Node, Feature), (Node = Whole, Test)) :-
    compound(Feature),
    Feature =.. [Name, Value],
    Found =.. [Name, Known],
    Whole = node(_, _, _, _, Features, _, _, _, _),
    (   slot(Found, Features)
    ->  Test = (nonvar(Known), Known = Value)
    ;   Features = features(_, _, _, _, Others),
        Test = (Others \== [], memberchk(Feature, Others))
    ).
