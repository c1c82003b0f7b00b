//! The table of system calls as a seccomp program.
//!
//! The kernel compiles it for each process, at a microsecond an instruction, so it is kept short:
//! the calls that are always allowed are bits in a few words, and only the rest are listed.

use libc::{
    BPF_ABS, BPF_ALU, BPF_AND, BPF_IMM, BPF_JA, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_JSET, BPF_LD, BPF_LSH, BPF_MISC,
    BPF_RET, BPF_W, BPF_X, sock_filter,
};
use nix::errno::Errno;

use super::raw::syscall;
use super::syscalls::{FIRST_UNKNOWN, Rule, Test};

#[cfg(target_arch = "x86_64")]
const ARCHITECTURE: u32 = 0xC000_003E;
#[cfg(target_arch = "aarch64")]
const ARCHITECTURE: u32 = 0xC000_00B7;

/// Offsets into `seccomp_data`.
const NUMBER: u32 = 0;
const ARCH: u32 = 4;
const fn argument(index: u8) -> u32 {
    16 + 8 * index as u32
}

/// `BPF_MISC | BPF_TAX`
const COPY_TO_X: u32 = BPF_MISC;

/// An instruction, counted from the program's end.
type Label = usize;

/// A jump reaches no further than this.
const MAX_LENGTH: usize = 256;

/// A program that lacks only the id of the process that it is for.
pub struct Filter {
    program: Vec<sock_filter>,
    own_id_at: usize,
}

impl Filter {
    /// Puts the calling thread, of process `id`, under it. It allocates nothing, so a new child can call it.
    pub fn install(&self, id: u32, flags: usize) -> Result<usize, Errno> {
        let (mut instructions, length) = self.for_process(id);
        let program = libc::sock_fprog { len: length as u16, filter: instructions.as_mut_ptr() };
        let mode = libc::SECCOMP_SET_MODE_FILTER as usize;
        // SAFETY: the kernel only reads `program`.
        unsafe { syscall(libc::SYS_seccomp, [mode, flags, &raw const program as usize]) }
    }

    /// The program and its length.
    fn for_process(&self, id: u32) -> ([sock_filter; MAX_LENGTH], usize) {
        let mut program = [sock_filter { code: 0, jt: 0, jf: 0, k: 0 }; MAX_LENGTH];
        for (index, (copy, original)) in program.iter_mut().zip(&self.program).enumerate() {
            *copy = sock_filter { k: if index == self.own_id_at { id } else { original.k }, ..*original };
        }
        (program, self.program.len().min(MAX_LENGTH))
    }
}

/// Builds a program from its end, since jumps only go forward.
#[derive(Default)]
struct Builder {
    reversed: Vec<sock_filter>,
    returns: Vec<(u32, Label)>,
    /// The one check that all `Rule::OnItself` share.
    on_itself: Label,
}

pub fn compile(rules: impl Iterator<Item = (u32, Rule)>, exec_key: u64) -> Filter {
    let mut builder = Builder::default();
    let allow = builder.ret(libc::SECCOMP_RET_ALLOW);
    let deny = builder.fail(libc::EPERM);
    let own_id = builder.jump(BPF_JEQ, u32::MAX, allow, deny);
    builder.on_itself = builder.load(argument(0));
    let mut words = [0; FIRST_UNKNOWN.div_ceil(u32::BITS) as usize];
    let mut listed = Vec::new();
    for (number, rule) in rules {
        match builder.rule(rule, exec_key) {
            target if target == allow => words[(number / u32::BITS) as usize] |= 1 << (number % u32::BITS),
            target => listed.push((number, target)),
        }
    }
    let too_new = builder.fail(libc::ENOSYS);
    let mut next_test = deny;
    for &(number, target) in listed.iter().rev() {
        next_test = builder.jump(BPF_JEQ, number, target, next_test);
    }
    let otherwise = builder.load(NUMBER);
    let known = builder.any_bit(&words, allow, otherwise);
    builder.jump(BPF_JGE, FIRST_UNKNOWN, too_new, known);
    let native = builder.load(NUMBER);
    let foreign = builder.ret(libc::SECCOMP_RET_KILL_PROCESS);
    builder.jump(BPF_JEQ, ARCHITECTURE, native, foreign);
    builder.load(ARCH);
    assert!(builder.reversed.len() <= MAX_LENGTH, "the filter is too long");
    builder.reversed.reverse();
    Filter { own_id_at: builder.reversed.len() - 1 - own_id, program: builder.reversed }
}

impl Builder {
    fn push(&mut self, code: u32, k: u32, jt: u8, jf: u8) -> Label {
        self.reversed.push(sock_filter { code: code as u16, jt, jf, k });
        self.reversed.len() - 1
    }

    fn load(&mut self, offset: u32) -> Label {
        self.push(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0)
    }

    fn jump(&mut self, comparison: u32, value: u32, yes: Label, no: Label) -> Label {
        let next = self.reversed.len() - 1;
        let distance = |label| u8::try_from(next - label).expect("the filter is under 256 instructions");
        self.push(BPF_JMP | comparison, value, distance(yes), distance(no))
    }

    fn ret(&mut self, action: u32) -> Label {
        if let Some(&(_, label)) = self.returns.iter().find(|(known, _)| *known == action) {
            return label;
        }
        let label = self.push(BPF_RET, action, 0, 0);
        self.returns.push((action, label));
        label
    }

    fn fail(&mut self, errno: i32) -> Label {
        self.ret(libc::SECCOMP_RET_ERRNO | errno as u32)
    }

    fn rule(&mut self, rule: Rule, exec_key: u64) -> Label {
        let allow = self.ret(libc::SECCOMP_RET_ALLOW);
        match rule {
            Rule::Allow => allow,
            Rule::OnItself => self.on_itself,
            Rule::Fail(errno) => self.fail(errno),
            Rule::AnyOf(tests, errno) => {
                let otherwise = self.fail(errno);
                self.any_of(tests, allow, otherwise)
            }
            Rule::Ask => self.ret(libc::SECCOMP_RET_USER_NOTIF),
            Rule::If(tests, then, otherwise) => {
                let then = self.rule(*then, exec_key);
                let otherwise = self.rule(*otherwise, exec_key);
                self.any_of(tests, then, otherwise)
            }
            Rule::WithKey => {
                let deny = self.fail(libc::EPERM);
                self.jump(BPF_JEQ, (exec_key >> 32) as u32, allow, deny);
                let high_half = self.load(argument(5) + 4);
                self.jump(BPF_JEQ, exec_key as u32, high_half, deny);
                self.load(argument(5))
            }
        }
    }

    fn any_of(&mut self, tests: &[Test], allow: Label, mut otherwise: Label) -> Label {
        let share_a_load = |a: &Test, b: &Test| (a.argument, a.mask) == (b.argument, b.mask);
        for group in tests.chunk_by(share_a_load) {
            for test in group {
                otherwise = self.jump(BPF_JEQ, test.value, allow, otherwise);
            }
            if group[0].mask != u32::MAX {
                self.push(BPF_ALU | BPF_AND, group[0].mask, 0, 0);
            }
            otherwise = self.load(argument(group[0].argument));
        }
        otherwise
    }

    /// Tests the bit of `words` that the call's number, which is loaded, stands for.
    fn any_bit(&mut self, words: &[u32], set: Label, clear: Label) -> Label {
        let test = self.jump(BPF_JSET | BPF_X, 0, set, clear);
        self.pick_word(words, 0, test, clear);
        self.load(NUMBER);
        // The second register becomes `1 << number % 32`.
        self.push(COPY_TO_X, 0, 0, 0);
        self.push(BPF_ALU | BPF_LSH | BPF_X, 0, 0, 0);
        self.push(BPF_LD | BPF_IMM, 1, 0, 0);
        self.push(COPY_TO_X, 0, 0, 0);
        self.push(BPF_ALU | BPF_AND, u32::BITS - 1, 0, 0)
    }

    /// A binary search that loads the call's word. `words` start at call number `first`.
    fn pick_word(&mut self, words: &[u32], first: u32, test: Label, clear: Label) -> Label {
        if words.iter().all(|&word| word == 0) {
            return clear;
        }
        if let [word] = *words {
            self.push(BPF_JMP | BPF_JA, (self.reversed.len() - 1 - test) as u32, 0, 0);
            return self.push(BPF_LD | BPF_IMM, word, 0, 0);
        }
        let (lower, upper) = words.split_at(words.len() / 2);
        let middle = first + lower.len() as u32 * u32::BITS;
        let from = self.pick_word(upper, middle, test, clear);
        let below = self.pick_word(lower, first, test, clear);
        self.jump(BPF_JGE, middle, from, below)
    }
}

#[cfg(test)]
mod tests {
    use seccompiler::{
        BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
    };

    use super::super::syscalls::rules;
    use super::*;

    const KEY: u64 = 0x1234_5678_9abc_def0;

    const ID: u32 = 4321;

    fn ours() -> Vec<sock_filter> {
        let (program, length) = compile(rules(), KEY).for_process(ID);
        program[..length].to_vec()
    }

    /// Runs a filter as the kernel would.
    fn verdict(program: &[sock_filter], arch: u32, number: u32, arguments: [u64; 6]) -> u32 {
        let mut data = vec![number, arch, 0, 0];
        data.extend(arguments.iter().flat_map(|&value| [value as u32, (value >> 32) as u32]));
        let mut next = 0;
        let mut register = 0;
        let mut x = 0;
        loop {
            let sock_filter { code, jt, jf, k } = program[next];
            let branch = |taken| usize::from(if taken { jt } else { jf });
            next += 1;
            match u32::from(code) {
                BPF_RET => return k,
                BPF_JMP => next += k as usize,
                code if code == BPF_LD | BPF_W | BPF_ABS => register = data[k as usize / 4],
                COPY_TO_X => x = register,
                code if code == BPF_LD | BPF_IMM => register = k,
                code if code == BPF_ALU | BPF_AND => register &= k,
                code if code == BPF_ALU | BPF_LSH | BPF_X => register <<= x,
                code if code == BPF_JMP | BPF_JSET | BPF_X => next += branch(register & x != 0),
                code if code == BPF_JMP | BPF_JEQ => next += branch(register == k),
                code if code == BPF_JMP | BPF_JGE => next += branch(register >= k),
                code => panic!("unknown instruction {code:#x}"),
            }
        }
    }

    /// The same table through seccompiler, which has one error for all that it denies.
    fn reference() -> Vec<sock_filter> {
        let when = |index, width, operator, value| {
            SeccompRule::new(vec![SeccompCondition::new(index, width, operator, value).unwrap()]).unwrap()
        };
        let test = |test: &Test| {
            when(test.argument, SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(test.mask.into()), test.value.into())
        };
        let allowed = rules().filter_map(|(number, rule)| {
            let conditions = match rule {
                Rule::Allow => vec![],
                Rule::Fail(_) => return None,
                Rule::Ask | Rule::If(..) => panic!("only a tree has such rules"),
                Rule::OnItself => vec![when(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, ID.into())],
                Rule::AnyOf(tests, _) => tests.iter().map(test).collect(),
                Rule::WithKey => vec![when(5, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, KEY)],
            };
            Some((number.into(), conditions))
        });
        let arch = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(allowed.collect(), SeccompAction::Errno(1), SeccompAction::Allow, arch);
        let program = BpfProgram::try_from(filter.unwrap()).unwrap();
        program.iter().map(|i| sock_filter { code: i.code, jt: i.jt, jf: i.jf, k: i.k }).collect()
    }

    /// Values on both sides of each of a rule's tests.
    fn telling_values(rule: Option<Rule>) -> Vec<u64> {
        let mut values = vec![0, u64::MAX, KEY, ID.into()];
        match rule {
            Some(Rule::AnyOf(tests, _)) => {
                values.extend(tests.iter().flat_map(|test| [test.value, test.mask]).map(u64::from))
            }
            Some(Rule::WithKey | Rule::OnItself) => {}
            _ => return values,
        }
        let neighbours = |value: u64| (0..64).map(move |bit| value ^ (1 << bit)).chain([value]);
        values.into_iter().flat_map(neighbours).collect()
    }

    #[test]
    fn allows_exactly_what_seccompiler_does() {
        let ours = ours();
        let theirs = reference();
        let x32 = (0..600).map(|number| 0x4000_0000 + number);
        for number in (0..600).chain(x32).chain([u32::MAX]) {
            let rule = rules().find(|(known, _)| *known == number).map(|(_, rule)| rule);
            for (value, index) in
                telling_values(rule).into_iter().flat_map(|value| (0..6).map(move |index| (value, index)))
            {
                let mut arguments = [!value; 6];
                arguments[index] = value;
                let allows = |program| verdict(program, ARCHITECTURE, number, arguments) == libc::SECCOMP_RET_ALLOW;
                assert_eq!(allows(&ours), allows(&theirs), "call {number} with {arguments:x?}");
            }
        }
    }

    #[test]
    fn a_foreign_calling_convention_is_fatal() {
        const I386: u32 = 0x4000_0003;
        assert_eq!(verdict(&ours(), I386, 3, [0; 6]), libc::SECCOMP_RET_KILL_PROCESS);
    }

    #[test]
    fn denials_have_the_errors_that_callers_fall_back_on() {
        let program = ours();
        for (number, errno) in [
            (libc::SYS_socket, libc::EPERM),
            (libc::SYS_execve, libc::EPERM),
            (libc::SYS_clone3, libc::ENOSYS),
            (libc::SYS_ioctl, libc::ENOTTY),
            (500, libc::ENOSYS),
        ] {
            let expected = libc::SECCOMP_RET_ERRNO | errno as u32;
            assert_eq!(verdict(&program, ARCHITECTURE, number as u32, [0; 6]), expected, "call {number}");
        }
    }
}
